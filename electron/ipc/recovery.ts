import type { RECOVERY_REQUESTS } from '#shared/api/recovery';
import type { Handlers } from '#shared/api/requests';
import type { Services } from '../services';
import { previewPoint } from '../storage/points/preview';

/** Opens the data folder or the log in the system's own program. */
export type Reveal = (what: 'data' | 'log') => Promise<void>;

export function recoveryHandlers(
  { session, recovery, home }: Services,
  reveal: Reveal,
): Handlers<typeof RECOVERY_REQUESTS> {
  const campaign = (): string => session.needCampaign().saved.id;
  const list = () => recovery.list(session.campaign?.saved.id);
  return {
    'recovery.check': () => recovery.check(session.campaign?.saved),
    'recovery.repair': ({ file, remedy }) => home.repair(file, remedy),
    'recovery.reveal': ({ what }) => reveal(what),
    'points.list': list,
    'points.make': ({ name }) => recovery.makeNamed(campaign(), name).then(list),
    'points.delete': ({ id }) => recovery.pointsOf(campaign()).delete(id).then(list),
    'points.preview': ({ id }) => previewPoint(recovery.pointsOf(campaign()), id),
    'points.restore': ({ id }) => home.after(session.restore(id)),
  };
}
