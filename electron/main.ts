import { app, session } from 'electron';
import type { Status } from '#shared/campaign/views';
import { CHANNELS } from '#shared/channels';
import { Desk } from './desk/desk';
import { exportWithDialog } from './ipc/archive';
import { handlersFor } from './ipc/handlers';
import { serve } from './ipc/serve';
import { ErrorLog } from './saves/error-log';
import { Store } from './saves/store';
import { openConsole } from './windows/console';
import { watchForCrashes } from './windows/crashes';
import { revealer, setMenu } from './windows/menu';
import { servePictures } from './windows/pictures';
import { Projector } from './windows/projector';
import { closeOnceSaved } from './windows/quitting';
import { forbidNavigation, lockDown } from './windows/security';

function start(log: ErrorLog): void {
  forbidNavigation();
  lockDown(session.defaultSession);
  const window = openConsole();
  const status = (): Status => ({ save: store.status, tv: projector.state });
  const report = (): void => {
    if (!window.isDestroyed()) window.webContents.send(CHANNELS.status, status());
  };
  const locatePicture = async (picture: string): Promise<string | null> => (await desk).locatePicture(picture);
  const store: Store = new Store(app.getPath('userData'), () => {
    if (store.status.is === 'failed') log.write('saving', store.status.reason);
    report();
  });
  const projector: Projector = new Projector(window, report, locatePicture);
  const desk: Promise<Desk> = Desk.open(
    store,
    (view) => projector.present(view),
    (error) => log.write('restore point', error),
  );

  serve(
    window,
    desk.then((opened) => handlersFor(opened, projector, status, revealer(log))),
    log.write,
  );
  servePictures(session.defaultSession, locatePicture);
  closeOnceSaved(window, store, async () => exportWithDialog(await desk));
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
  const log = new ErrorLog(app.getPath('userData'));
  watchForCrashes(log);
  setMenu(revealer(log));
  void app.whenReady().then(() => start(log));
} else {
  app.quit();
}
