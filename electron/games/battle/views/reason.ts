import { SIDES } from '#shared/battle/terms';
import type { Reason } from '#shared/battle/views';
import { isAction, sinceLastAction, type KnownBattle } from './history';

/** Why the computer took the action that the table is looking at, if it was the computer's. */
export function reasonShown(known: KnownBattle): Reason | null {
  const { underWay } = known;
  const action = underWay?.command.do === 'attack' ? underWay : sinceLastAction(known).find(isAction)?.entry;
  const { seat, why } = action?.computer ?? {};
  const side = SIDES.find((each) => each === seat);
  return side && why ? { side, why } : null;
}
