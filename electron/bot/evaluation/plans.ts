import { PASS, type Plan } from '../model/plan';
import type { SearchState } from '../model/search-state';
import { prepareScores } from './worth';
import { addAttacks } from './attacks';
import { addMoves, prepareMoveScores, type Effort } from './moves';
import { addTokenRemovals } from './tokens';

/** All that the side whose turn it is can do without moving, scored. */
export function standingPlans(search: SearchState, every: boolean): Plan[] {
  const plans = [PASS];
  prepareScores(search);
  addAttacks(search, plans, every);
  addTokenRemovals(search, plans);
  return plans;
}

/** Those, and its moves. */
export function allPlans(search: SearchState, effort: Effort): Plan[] {
  const plans = standingPlans(search, effort.every);
  const { units } = search.acting;
  if (!units.some((unit) => unit.ready)) return plans;
  prepareMoveScores(search);
  for (const unit of units) if (unit.ready) addMoves(search, unit, effort, null, plans);
  return plans;
}
