import { app, Menu, session, type BrowserWindow } from 'electron';
import { serve } from './ipc/serve';
import { ErrorLog } from './saves/error-log';
import { openConsole } from './windows/console';
import { watchForCrashes } from './windows/crashes';
import { revealer, setMenu } from './windows/menu';
import { listenForFiles } from './windows/opening';
import { registerPictures } from './windows/pictures';
import { confineWindows, lockDown } from './windows/security';

function start(log: ErrorLog): BrowserWindow {
  lockDown(session.defaultSession);
  const window = openConsole();
  setMenu(window, revealer(log));
  // The rules and the saves load while the window's own process is starting.
  serve(
    window,
    import('./wiring').then(({ wire }) => wire(window, log)),
  );
  window.on('closed', () => {
    app.quit();
  });
  return window;
}

// Two copies of the app would write over each other's saves.
if (app.requestSingleInstanceLock()) {
  const log = new ErrorLog(app.getPath('userData'));
  watchForCrashes(log);
  registerPictures();
  confineWindows();
  // Otherwise Electron builds a menu of its own first.
  Menu.setApplicationMenu(null);
  const openFilesIn = listenForFiles();
  void app.whenReady().then(() => openFilesIn(start(log)));
} else {
  app.quit();
}
