import { app, type BrowserWindow } from 'electron';
import { windowRulesOf } from '../presenter/displays';

export const WINDOW_RULES = windowRulesOf(
  process.platform,
  app.commandLine.getSwitchValue('ozone-platform') || process.env.XDG_SESSION_TYPE,
);

export const isFullScreen = (window: BrowserWindow): boolean =>
  WINDOW_RULES.simpleFullScreen ? window.isSimpleFullScreen() : window.isFullScreen();

export function setFullScreen(window: BrowserWindow, on: boolean): void {
  if (WINDOW_RULES.simpleFullScreen) window.setSimpleFullScreen(on);
  else window.setFullScreen(on);
}

/** Simple full screen hides the Dock and the menu bar for the whole app, and only leaving it brings them back. */
export function beforeClosing(window: BrowserWindow): void {
  if (WINDOW_RULES.simpleFullScreen) window.setSimpleFullScreen(false);
}
