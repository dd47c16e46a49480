// What the goals come to when a side begins with fewer units than its scenario gives it.
import { goalRule, type Goal } from '#shared/battle/goal-table';
import { describeGoal, neededFor } from '#shared/battle/goals';
import { factionOf } from '#shared/battle/factions';
import type { Battle } from '#shared/battle/model';
import { enemyOf, forEachSide, SIDES, type Side } from '#shared/battle/terms';
import { objectivesOn } from '../ground/pieces';
import { strengthOf } from './forces';
import { armyOf } from './units';

type Strengths = Record<Side, number>;

const fullStrengths = (battle: Battle): Strengths => forEachSide((side) => strengthOf(battle, side));

/** A side that has nobody yet counts as full. */
const fielded = (battle: Battle): Strengths =>
  forEachSide((side) => armyOf(battle, side).length || strengthOf(battle, side));

function mostFor(battle: Battle, side: Side, goal: Goal, strengths: Strengths): number {
  const supply = (most: number) => ({ most, why: '' });
  const [own, enemies] = [supply(strengths[side]), supply(strengths[enemyOf(side)])];
  return goalRule(goal).ceiling({ own, enemies, objectives: supply(objectivesOn(battle.table).length) }, goal).most;
}

/** A goal that the missing units put out of reach asks for all that there are. */
function eased(battle: Battle, side: Side, goal: Goal): Goal {
  const strengths = fielded(battle);
  const most = mostFor(battle, side, goal, strengths);
  const isShort = most < mostFor(battle, side, goal, fullStrengths(battle));
  return isShort && neededFor(goal, strengths[enemyOf(side)]) > most ? goalRule(goal).asking(goal, most) : goal;
}

/** The goals of each side that has one to be eased, or undefined if neither has. */
export function easedGoals(battle: Battle): Partial<Record<Side, Goal[]>> | undefined {
  const changed = SIDES.flatMap((side) => {
    const { goals } = battle.rules.sides[side];
    const now = goals.map((goal) => eased(battle, side, goal));
    return now.some((goal, index) => goal !== goals[index]) ? [[side, now] as const] : [];
  });
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

/** "Red must destroy 2 enemy units.", for each goal that comes to another number than at full strength. */
export const changedGoals = (battle: Battle): string[] =>
  SIDES.flatMap((side) =>
    battle.rules.sides[side].goals.flatMap((goal) => {
      const enemy = enemyOf(side);
      const need = neededFor(eased(battle, side, goal), fielded(battle)[enemy]);
      if (need === neededFor(goal, strengthOf(battle, enemy))) return [];
      const words = describeGoal(battle.rules, side, goalRule(goal).asking(goal, need));
      return `${factionOf(battle, side).name} must ${words}.`;
    }),
  );
