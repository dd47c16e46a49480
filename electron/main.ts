import { app } from 'electron';
import type { Status } from '#shared/campaign/views';
import { CHANNELS } from '#shared/channels';
import { Desk } from './desk/desk';
import { handlersFor } from './ipc/handlers';
import { serve } from './ipc/serve';
import { Store } from './saves/store';
import { openConsole, setMenu } from './windows/console';
import { Projector } from './windows/projector';
import { closeOnceSaved } from './windows/quitting';
import { lockDown } from './windows/security';

function start(): void {
  lockDown();
  const window = openConsole();
  const status = (): Status => ({ save: store.status, tv: projector.state });
  const report = (): void => {
    if (!window.isDestroyed()) window.webContents.send(CHANNELS.status, status());
  };
  const store: Store = new Store(app.getPath('userData'), report);
  const projector: Projector = new Projector(window, report);
  const desk = Desk.open(store, (view) => {
    projector.present(view);
  });

  serve(
    window,
    desk.then((opened) => handlersFor(opened, projector, status)),
  );
  closeOnceSaved(window, store);
  window.on('closed', () => {
    app.quit();
  });
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
}

// Two copies of the app would write over each other's saves.
if (app.requestSingleInstanceLock()) {
  setMenu();
  void app.whenReady().then(start);
} else {
  app.quit();
}
