import type { Handlers } from '#shared/ipc';
import type { SAFETY_REQUESTS } from '#shared/requests/safety';
import type { Desk } from '../desk/desk';
import { reasonFor } from '../saves/durable-file';
import { previewPoint } from '../saves/points/preview';

/** Opens the data folder or the log in the system's own program. */
export type Reveal = (what: 'data' | 'log') => Promise<void>;

export function safetyHandlers(desk: Desk, reveal?: Reveal): Pick<Handlers, keyof typeof SAFETY_REQUESTS> {
  const { safekeeping } = desk;
  const points = () => safekeeping.pointsOf(desk.needCampaign().saved.id);
  const list = () => safekeeping.list(desk.campaign?.saved.id);
  return {
    'safety.place': async () =>
      desk.isPlaying ? { is: 'game', opened: desk.show() } : { is: 'home', home: await desk.home() },
    'safety.check': () => safekeeping.check(desk.campaign?.saved),
    async 'safety.mend'({ file, remedy }) {
      await desk.mend(file, remedy);
      return desk.home();
    },
    async 'safety.reveal'({ what }) {
      await reveal?.(what);
      return null;
    },
    'points.list': list,
    async 'points.make'({ name }) {
      await points()
        .make(name, { named: true })
        .catch((cause: unknown) => {
          throw new Error(`The restore point could not be made, because ${reasonFor(cause)}.`, { cause });
        });
      return list();
    },
    'points.delete': ({ id }) => points().delete(id).then(list),
    'points.preview': ({ id }) => previewPoint(points(), id),
    async 'points.restore'({ id }) {
      await desk.restore(id);
      return desk.home();
    },
  };
}
