import type { Luck } from '../luck';
import { bestOf, PASS, type Plan } from '../model/plan';
import type { Skirmish } from '../model/skirmish';
import { appraise } from './appraisal';
import { addAttacks } from './attacks';
import { addMoves, appraiseGround } from './moves';
import { addTokenRemovals } from './tokens';

/** How hard to look. */
export interface Look {
  /** How many places to weigh for each unit, besides those nearest to a goal. */
  places: number;
  /** Whether to list the lesser attacks and moves too. */
  every: boolean;
  luck: Luck;
}

/** Against an attack that scores this much, only a move for an objective or an exit is worth weighing. */
const GOOD_ENOUGH = 6;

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
  const glance = !look.every && (bestOf(plans)?.score ?? 0) > GOOD_ENOUGH;
  let appraised = false;
  for (const fighter of fighters) {
    if (!fighter.ready) continue;
    const reach = fighter.gait.from(fighter.spot);
    if (glance && !skirmish.acting.canExit && !reach.keen.some(({ objectives }) => objectives.length > 0)) continue;
    if (!appraised) appraiseGround(skirmish);
    appraised = true;
    addMoves(skirmish, fighter, reach, glance ? { ...look, places: 0 } : look, plans);
  }
  return plans;
}
