import { app, session, type BrowserWindow } from 'electron';
import type { Status } from '#shared/campaign/views';
import { CHANNELS } from '#shared/channels';
import type { RequestName } from '#shared/ipc';
import { Desk } from './desk/desk';
import { exportWithDialog } from './ipc/archive';
import { dispatch, type Dispatch } from './ipc/dispatch';
import { handlersFor } from './ipc/handlers';
import type { ErrorLog } from './saves/error-log';
import { Store } from './saves/store';
import { revealer } from './windows/menu';
import { servePictures } from './windows/pictures';
import { closeOnceSaved } from './windows/quitting';
import { openTv, type Tv } from './windows/tv';

const FIRST_REQUEST: RequestName = 'safety.place';

/** Joins the console's window to the saves, the desk and the projector, and gives what answers its requests. */
export async function wire(window: BrowserWindow, log: ErrorLog): Promise<Dispatch> {
  let tv: Tv | null = null;
  const status = (): Status => ({ save: store.status, tv: tv?.projector.state ?? 'off' });
  const report = (): void => {
    if (!window.isDestroyed()) window.webContents.send(CHANNELS.status, status());
  };
  const locatePicture = async (picture: string): Promise<string | null> => (await desk).locatePicture(picture);
  const store: Store = new Store(app.getPath('userData'), () => {
    if (store.status.is === 'failed') log.write('saving', store.status.reason);
    report();
  });
  const desk: Promise<Desk> = Desk.open(
    store,
    (view) => tv?.presenter.present(view),
    (error) => log.write('restore point', error),
  );
  servePictures(session.defaultSession, locatePicture);
  closeOnceSaved(window, store, async () => exportWithDialog(await desk));

  tv = await openTv(window, store, locatePicture, report);
  if (tv.remark !== null) (await desk).safekeeping.tell(tv.remark);
  const handlers = handlersFor(await desk, tv, status, revealer(log));
  const answer: Dispatch = (name, request) =>
    dispatch(handlers, name, request, (error) => log.write(String(name), error));
  // The console always asks first where it is. The answer is made ready while the window is still loading.
  let prepared: Awaited<ReturnType<Dispatch>> | null = await answer(FIRST_REQUEST, {});
  return (name, request) => {
    const reply = prepared && name === FIRST_REQUEST ? Promise.resolve(prepared) : answer(name, request);
    prepared = null;
    return reply;
  };
}
