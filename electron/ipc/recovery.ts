import type { RECOVERY_REQUESTS } from '#shared/api/recovery';
import type { Handlers } from '#shared/api/requests';
import type { Services } from '../services';
import { THE_LIBRARY } from '../storage/layout';

/** Opens the data folder or the log in the system's own program. */
export type Reveal = (what: 'data' | 'log') => Promise<void>;

export function recoveryHandlers(
  { session, recovery, home }: Services,
  reveal: Reveal,
): Handlers<typeof RECOVERY_REQUESTS> {
  const ownerOf = (isLibrary = false): string => (isLibrary ? THE_LIBRARY : session.needCampaign().saved.id);
  return {
    'recovery.check': () => recovery.check(session.campaign?.saved),
    'recovery.repair': ({ file, remedy }) => home.repair(file, remedy),
    'recovery.reveal': ({ what }) => reveal(what),
    'points.list': ({ isLibrary }) => home.restorePoints(isLibrary ? THE_LIBRARY : session.campaign?.saved.id),
    'points.make': ({ isLibrary, name }) => recovery.makeNamed(ownerOf(isLibrary), name),
    'points.delete': ({ isLibrary, id }) => recovery.delete(ownerOf(isLibrary), id),
    'points.preview': ({ isLibrary, id }) => recovery.preview(ownerOf(isLibrary), id),
    'points.restore': ({ isLibrary, id }) => home.after(isLibrary ? recovery.restoreLibrary(id) : session.restore(id)),
    'points.dismiss-undo': ({ isLibrary }) => recovery.dismissUndo(ownerOf(isLibrary)),
  };
}
