import { join } from 'node:path';
import { app, session, type BrowserWindow } from 'electron';
import type { RequestName } from '#shared/api/requests';
import type { Status } from '#shared/campaign/views';
import { CHANNELS } from '#shared/channels';
import { REFEREE } from '#shared/game/actor';
import { GAMES } from './games/registry';
import { dispatcher, type Dispatch } from './ipc/dispatch';
import { handlersFor } from './ipc/handlers';
import { PhonesOnDemand } from './phones/on-demand';
import { openServices, type Services } from './services';
import type { ErrorLog } from './storage/error-log';
import { Store } from './storage/store';
import { maskedPicturesIn } from './windows/masked-pictures';
import { revealer } from './windows/menu';
import { servePictures } from './windows/pictures';
import { closeOnceSaved } from './windows/quitting';
import { openTv, type Tv } from './windows/tv';

const FIRST_REQUEST: RequestName = 'app.initialScreen';

/** Joins the console's window to the services and the projector, and gives what answers its requests. */
export async function wire(window: BrowserWindow, log: ErrorLog): Promise<Dispatch> {
  let projector: Tv['projector'] | undefined = undefined;
  let phones: PhonesOnDemand | undefined = undefined;
  const status = (): Status => ({
    save: store.status,
    outsideChange: store.outside.warning,
    tv: projector?.state ?? 'off',
    phones: phones?.state ?? null,
  });
  let isReportDue = false;
  /** Once for all that a step changes, and after the TV's message. */
  const report = (): void => {
    if (isReportDue) return;
    isReportDue = true;
    queueMicrotask(() => {
      isReportDue = false;
      if (!window.isDestroyed()) window.webContents.send(CHANNELS.status, status());
    });
  };
  const store: Store = new Store(app.getPath('userData'), GAMES, () => {
    if (store.status.is === 'failed') log.write('saving', store.status.reason);
    report();
  });
  const locateMasked = maskedPicturesIn(store.root, window);
  const locatePicture = async (picture: string): Promise<string | null> =>
    (await opening).locatePicture(picture) ?? locateMasked(picture);
  const openingTv = openTv(window, store, locatePicture, report);
  const opening: Promise<Services> = openingTv.then(({ presenter }) =>
    openServices(store, presenter, (error) => log.write('restore point', error)),
  );
  servePictures(session.defaultSession, locatePicture);
  closeOnceSaved(window, store, {
    exportElsewhere: async () => (await opening).campaigns.rescue(),
    copyToSecondFolder: async () => (await opening).secondFolder.copyChanges(),
  });

  const [tv, services] = await Promise.all([openingTv, opening]);
  projector = tv.projector;
  if (tv.remark !== null) services.recovery.tell(tv.remark);
  const onError = (error: unknown): void => log.write('phones', error);
  phones = new PhonesOnDemand({
    ...services,
    presenter: tv.presenter,
    pages: join(app.getAppPath(), 'out', 'phone'),
    dispatch: (...request) => dispatch(...request),
    report,
    onOrder: () => tv.projector.previewAtRest(),
    onError,
  });
  const handlers = handlersFor(services, { tv, status, reveal: revealer(log), phones });
  const dispatch: Dispatch = dispatcher(
    handlers,
    (name, error) => log.write(name, error),
    () => phones.refresh(),
  );
  await phones.resume().catch(onError);
  // The console always asks first where it is. The answer is made ready while the window is still loading.
  let prepared: Awaited<ReturnType<Dispatch>> | null = await dispatch(REFEREE, FIRST_REQUEST, {});
  return (actor, name, ...rest) => {
    const reply = prepared && name === FIRST_REQUEST ? Promise.resolve(prepared) : dispatch(actor, name, ...rest);
    prepared = null;
    return reply;
  };
}
