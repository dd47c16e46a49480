import { bestOf, PASS, type Plan } from '../model/plan';
import type { SearchState } from '../model/search-state';
import type { Rng } from '../rng';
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

export const quickEffort = (rng: Rng): Effort => ({ places: 24, every: false, rng });

/** What `quick` would do in a game that is being played in the model. */
export function quickPlan(search: SearchState, rng: Rng): Plan {
  search.pickHuntSpots();
  return bestOf(allPlans(search, quickEffort(rng))) ?? PASS;
}
