import { app, session } from 'electron';
import type { Status } from '#shared/campaign/views';
import { CHANNELS } from '#shared/channels';
import { Desk } from './desk/desk';
import { handlersFor } from './ipc/handlers';
import { serve } from './ipc/serve';
import { Store } from './saves/store';
import { openConsole, setMenu } from './windows/console';
import { servePictures } from './windows/pictures';
import { Projector } from './windows/projector';
import { closeOnceSaved } from './windows/quitting';
import { forbidNavigation, lockDown } from './windows/security';

function start(): void {
  forbidNavigation();
  lockDown(session.defaultSession);
  const window = openConsole();
  const status = (): Status => ({ save: store.status, tv: projector.state });
  const report = (): void => {
    if (!window.isDestroyed()) window.webContents.send(CHANNELS.status, status());
  };
  const locatePicture = async (picture: string): Promise<string | null> => (await desk).locatePicture(picture);
  const store: Store = new Store(app.getPath('userData'), report);
  const projector: Projector = new Projector(window, report, locatePicture);
  const desk: Promise<Desk> = Desk.open(store, (view) => {
    projector.present(view);
  });

  serve(
    window,
    desk.then((opened) => handlersFor(opened, projector, status)),
  );
  servePictures(session.defaultSession, locatePicture);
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
