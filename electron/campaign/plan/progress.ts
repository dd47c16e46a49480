// How far the campaign has come through its plan. It is all read from the ledger and the games.
import type { GameSummary } from '#shared/campaign/model';
import { beganOrder } from '#shared/campaign/order';
import type { Place } from '#shared/plan/model';
import type { PlaceStatus } from '#shared/plan/views';
import type { Ledger } from '../ledger';
import type { Settlement } from '../state';

export const settlementOf = ({ state }: Ledger, { id }: Place): Settlement | undefined =>
  state.settled.find(({ place }) => place === id);

/** The latest that was started there, unless it has been discarded. */
export const gameAt = ({ games }: Ledger, { id }: Place): GameSummary | undefined =>
  [...games.values()]
    .filter(({ place, discarded }) => place === id && !discarded)
    .sort((a, b) => beganOrder(b) - beganOrder(a))[0];

export function statusOf(ledger: Ledger, place: Place): PlaceStatus {
  if (settlementOf(ledger, place)) return 'settled';
  const game = gameAt(ledger, place);
  if (game) return game.ending === null ? 'playing' : 'ended';
  const isOpen = ledger.state.opened.findLast((each) => each.place === place.id)?.open;
  if (isOpen === undefined) return place.begins;
  return isOpen ? 'open' : place.begins === 'secret' ? 'secret' : 'rumoured';
}

export const isToBePlayed = (status: PlaceStatus): status is 'open' | 'playing' | 'ended' =>
  status === 'open' || status === 'playing' || status === 'ended';
