import { join } from 'node:path';
import { app, screen, type BrowserWindow } from 'electron';
import { openPage } from './page';
import { fitted, readPlace, writePlace, type Area } from './place';

const LARGEST = { width: 1920, height: 1200 };
const SETTLED_MS = 500;

/** The middle of the primary display, which it fills unless that is very large. */
function usualPlace(): Area & { maximized: boolean } {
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

function rememberPlace(window: BrowserWindow, file: string): void {
  let timer: NodeJS.Timeout | undefined;
  const keep = (): void => {
    clearTimeout(timer);
    if (window.isDestroyed() || window.isMinimized() || window.isFullScreen()) return;
    const maximized = window.isMaximized();
    const bounds = maximized ? window.getBounds() : window.getNormalBounds();
    writePlace(file, { ...bounds, maximized, zoom: window.webContents.getZoomFactor() });
  };
  const keepSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(keep, SETTLED_MS);
  };
  window.on('move', keepSoon).on('resize', keepSoon).on('close', keep);
}

/** Opens the referee's window where it was left, if that display is still there. */
export function openConsole(): BrowserWindow {
  const file = join(app.getPath('userData'), 'window.json');
  const left = readPlace(file);
  const areas = screen.getAllDisplays().map(({ workArea }) => workArea);
  const bounds = left && fitted(left, areas);
  const { maximized, ...place } = bounds ? { ...bounds, maximized: left.maximized } : usualPlace();
  const window = openPage('console', {
    ...place,
    minWidth: Math.min(1024, place.width),
    minHeight: Math.min(600, place.height),
    title: 'Space Opera Referee',
    webPreferences: { zoomFactor: left?.zoom ?? 1 },
  });
  if (maximized) window.maximize();
  rememberPlace(window, file);
  return window;
}
