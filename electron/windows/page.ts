import { join } from 'node:path';
import { app, BrowserWindow, type BrowserWindowConstructorOptions } from 'electron';
import { WINDOW_RULES } from './full-screen';
import { pagesFolder } from './security';
import { listenToWindowKeys } from './window-keys';

/** The pages' own background, so that no window flashes white. */
const BACKGROUND = '#0c1020';

export const iconFile = (): string => join(app.getAppPath(), 'build', 'icons', '256x256.png');

/** Opens one of the two pages in a sandboxed window, with its own preload. */
export function openPage(page: 'console' | 'projector', options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    backgroundColor: BACKGROUND,
    icon: iconFile(),
    // The bar would take room from the board. Alt shows it.
    autoHideMenuBar: true,
    // For the green button of a macOS title bar.
    simpleFullscreen: WINDOW_RULES.simpleFullScreen,
    ...options,
    webPreferences: {
      ...options.webPreferences,
      preload: join(app.getAppPath(), 'out', 'preload', `${page}.cjs`),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (page === 'projector') window.removeMenu();
  // Closing a window while it loads rejects this, and is no fault.
  window.loadFile(join(pagesFolder(), page, 'index.html')).catch(() => undefined);
  listenToWindowKeys(window, page);
  return window;
}
