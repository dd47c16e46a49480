import type { ARMIES_REQUESTS } from '#shared/api/armies';
import type { Handlers } from '#shared/api/requests';
import { reviewOf } from '../campaign/armies/carry-over';
import { armiesView, editArmies, travelInArmies } from '../campaign/armies/standing-armies';
import type { Services } from '../services';

export const armiesHandlers = ({ session }: Services): Handlers<typeof ARMIES_REQUESTS> => ({
  'armies.open': () => armiesView(session),
  'armies.change': ({ change }) => editArmies(session, change),
  'armies.undo': () => travelInArmies(session, 'undo'),
  'armies.redo': () => travelInArmies(session, 'redo'),
  'armies.review': ({ game }) => reviewOf(session.ledger, game),
});
