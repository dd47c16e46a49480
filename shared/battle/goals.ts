import { goalRule, type Goal } from './goal-table';
import type { ScenarioRules } from './model';
import { SIDES, type Edge, type Side } from './terms';

export const USUAL_TURN_LIMIT = 20;

export const OPPOSITE: Record<Edge, Edge> = { north: 'south', south: 'north', east: 'west', west: 'east' };

export const isTimed = (goal: Pick<Goal, 'kind'>): boolean => goalRule(goal).timed;
export const isMission = (goal: Pick<Goal, 'kind'>): boolean => goalRule(goal).isMission;
export const needsExits = (goal: Pick<Goal, 'kind'>): boolean => goalRule(goal).usesExits;
export const needsObjectives = (goal: Goal): boolean => goalRule(goal).usesObjectives(goal);

export const usesObjectives = ({ sides }: ScenarioRules): boolean =>
  SIDES.some((side) => sides[side].goals.some(needsObjectives));

/** How many units, objectives or kills a goal asks for, against an enemy of that strength. */
export const neededFor = (goal: Goal, enemies: number): number => Math.max(1, goalRule(goal).need(goal, enemies));

/** "hold 2 objectives when turn 20 ends". */
export function describeGoal({ sides, turnLimit }: ScenarioRules, side: Side, goal: Goal): string {
  const when = turnLimit ? `when turn ${turnLimit} ends` : 'at a turn limit';
  return goalRule(goal).words(goal, { exits: sides[side].exits, when });
}

/** All of a side's ways to win, to follow "Red must". */
export const describeGoals = (rules: ScenarioRules, side: Side): string =>
  rules.sides[side].goals.map((goal) => describeGoal(rules, side, goal)).join(', or ');
