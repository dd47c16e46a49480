import { screen, type BrowserWindow } from 'electron';
import { openPage } from './page';

const LARGEST = { width: 1920, height: 1200 };

/** Opens the referee's window on the primary display, which it fills unless that is very large. */
export function openConsole(): BrowserWindow {
  const area = screen.getPrimaryDisplay().workArea;
  const width = Math.min(area.width, LARGEST.width);
  const height = Math.min(area.height, LARGEST.height);
  const window = openPage('console', {
    x: area.x + Math.round((area.width - width) / 2),
    y: area.y + Math.round((area.height - height) / 2),
    width,
    height,
    minWidth: Math.min(1024, width),
    minHeight: Math.min(600, height),
    title: 'Space Opera Referee',
  });
  if (width === area.width && height === area.height) window.maximize();
  return window;
}
