import type { ARMIES_REQUESTS } from '#shared/api/armies';
import type { Handlers } from '#shared/api/requests';
import { reviewOf } from '../campaign/armies/carry-over';
import { ledgerOf, StandingArmies } from '../campaign/armies/standing-armies';
import type { Services } from '../services';

export function armiesHandlers({ session }: Services): Handlers<typeof ARMIES_REQUESTS> {
  const armies = new StandingArmies(session);
  return {
    'armies.open': () => armies.open(),
    'armies.change': ({ change }) => armies.change(change),
    'armies.undo': () => armies.travel('earlier', 'later'),
    'armies.redo': () => armies.travel('later', 'earlier'),
    'armies.review': async ({ game }) => reviewOf(await ledgerOf(session), game),
  };
}
