import { enableCompileCache, flushCompileCache } from 'node:module';
import { join } from 'node:path';
import { app, Menu, session, type BrowserWindow } from 'electron';
import type { Dispatch } from './ipc/dispatch';
import { serve } from './ipc/serve';
import { ErrorLog } from './storage/error-log';
import { openConsole } from './windows/console';
import { watchForCrashes } from './windows/crashes';
import { revealer, setMenu } from './windows/menu';
import { listenForFiles } from './windows/opening';
import { registerPictures } from './windows/pictures';
import { confineWindows, lockDown } from './windows/security';
import { isUnsandboxedPackage, refuseToStart } from './windows/unsandboxed';

/** The rules and the saves load while the window's own process is starting, from the code that was compiled last time. */
async function load(window: BrowserWindow, log: ErrorLog): Promise<Dispatch> {
  enableCompileCache(join(app.getPath('sessionData'), 'Code Cache', 'main'));
  const { wire } = await import('./wiring');
  flushCompileCache();
  return wire(window, log);
}

function start(log: ErrorLog): BrowserWindow {
  lockDown(session.defaultSession);
  const window = openConsole();
  serve(window, load(window, log));
  // Not before, as the page's files come through this thread.
  window.webContents.once('did-stop-loading', () => setMenu(window, revealer(log)));
  window.on('closed', () => {
    app.quit();
  });
  return window;
}

if (isUnsandboxedPackage()) {
  void refuseToStart();
} else if (app.requestSingleInstanceLock()) {
  const log = new ErrorLog(app.getPath('userData'));
  watchForCrashes(log);
  registerPictures();
  confineWindows();
  // Otherwise Electron builds a menu of its own first.
  Menu.setApplicationMenu(null);
  const openFilesIn = listenForFiles();
  void app.whenReady().then(() => openFilesIn(start(log)));
} else {
  // Two copies of the app would write over each other's saves.
  app.quit();
}
