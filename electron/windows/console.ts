import { join } from 'node:path';
import { app, screen, type BrowserWindow } from 'electron';
import { isFullScreen } from './full-screen';
import { openPage } from './page';
import { fitToDisplay, readWindowState, writeWindowState, type Bounds } from './window-state';

const LARGEST = { width: 1920, height: 1200 };
const SETTLED_MS = 500;

/** The middle of the primary display, which it fills unless that is very large. */
function defaultBounds(): Bounds & { maximized: boolean } {
  const area = screen.getPrimaryDisplay().workArea;
  const width = Math.min(area.width, LARGEST.width);
  const height = Math.min(area.height, LARGEST.height);
  return {
    x: area.x + Math.round((area.width - width) / 2),
    y: area.y + Math.round((area.height - height) / 2),
    width,
    height,
    maximized: width === area.width && height === area.height,
  };
}

function rememberState(window: BrowserWindow, file: string): void {
  let timer: NodeJS.Timeout | undefined;
  const save = (): void => {
    clearTimeout(timer);
    if (window.isDestroyed() || window.isMinimized() || isFullScreen(window)) return;
    const maximized = window.isMaximized();
    const bounds = maximized ? window.getBounds() : window.getNormalBounds();
    writeWindowState(file, { ...bounds, maximized, zoom: window.webContents.getZoomFactor() });
  };
  const saveSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(save, SETTLED_MS);
  };
  window.on('move', saveSoon).on('resize', saveSoon).on('close', save);
}

/** Opens the referee's window where it was left, if that display is still there. */
export function openConsole(): BrowserWindow {
  const file = join(app.getPath('userData'), 'window.json');
  const saved = readWindowState(file);
  const areas = screen.getAllDisplays().map(({ workArea }) => workArea);
  const bounds = saved && fitToDisplay(saved, areas);
  const { maximized, ...initial } = bounds ? { ...bounds, maximized: saved.maximized } : defaultBounds();
  const window = openPage('console', {
    ...initial,
    minWidth: Math.min(1024, initial.width),
    minHeight: Math.min(600, initial.height),
    title: 'Space Opera Referee',
    webPreferences: { zoomFactor: saved?.zoom ?? 1 },
  });
  if (maximized) window.maximize();
  rememberState(window, file);
  return window;
}
