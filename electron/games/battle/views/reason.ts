import { SIDES } from '#shared/battle/terms';
import type { Reason } from '#shared/battle/views';
import { isAction, sinceLastAction, type History } from './history';

/** Why the computer took the action that the table is looking at, if it was the computer's. */
export function reasonShown(history: History): Reason | null {
  const { underWay } = history;
  const action = underWay?.command.do === 'attack' ? underWay : sinceLastAction(history).find(isAction)?.entry;
  const { seat, why } = action?.computer ?? {};
  const side = SIDES.find((each) => each === seat);
  return side && why ? { side, why } : null;
}
