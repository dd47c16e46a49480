import { PASS, type Plan } from '../model/plan';
import type { Skirmish } from '../model/skirmish';
import { appraise } from './appraisal';
import { addAttacks } from './attacks';
import { addMoves, appraiseGround, type Look } from './moves';
import { addTokenRemovals } from './tokens';

/** All that the side whose turn it is can do without moving, scored. */
export function standingPlans(skirmish: Skirmish, every: boolean): Plan[] {
  const plans = [PASS];
  appraise(skirmish);
  addAttacks(skirmish, plans, every);
  addTokenRemovals(skirmish, plans);
  return plans;
}

/** Those, and its moves. */
export function allPlans(skirmish: Skirmish, look: Look): Plan[] {
  const plans = standingPlans(skirmish, look.every);
  const { fighters } = skirmish.acting;
  if (!fighters.some((fighter) => fighter.ready)) return plans;
  appraiseGround(skirmish);
  for (const fighter of fighters) if (fighter.ready) addMoves(skirmish, fighter, look, null, plans);
  return plans;
}
