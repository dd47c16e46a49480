import { PASS, type Plan } from '../model/plan';
import type { SearchState } from '../model/search-state';
import { appraise } from './appraisal';
import { addAttacks } from './attacks';
import { addMoves, appraiseGround, type Look } from './moves';
import { addTokenRemovals } from './tokens';

/** All that the side whose turn it is can do without moving, scored. */
export function standingPlans(search: SearchState, every: boolean): Plan[] {
  const plans = [PASS];
  appraise(search);
  addAttacks(search, plans, every);
  addTokenRemovals(search, plans);
  return plans;
}

/** Those, and its moves. */
export function allPlans(search: SearchState, look: Look): Plan[] {
  const plans = standingPlans(search, look.every);
  const { fighters } = search.acting;
  if (!fighters.some((fighter) => fighter.ready)) return plans;
  appraiseGround(search);
  for (const fighter of fighters) if (fighter.ready) addMoves(search, fighter, look, null, plans);
  return plans;
}
