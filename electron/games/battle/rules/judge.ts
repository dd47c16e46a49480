// Who has won. The rules and the computer's model each say how the sides stand, and both are judged here.
import { isDeepStrictEqual } from 'node:util';
import { goalRule, type AnyGoalRule, type Force, type Goal, type GoalFacts } from '#shared/battle/goal-table';
import { neededFor } from '#shared/battle/goals';
import type { Battle, Piece } from '#shared/battle/model';
import type { BattleResult } from '#shared/battle/result';
import { numbersOf } from '#shared/battle/rule-numbers';
import { enemyOf, type Side } from '#shared/battle/terms';
import { objectivesOn } from '../ground/pieces';
import { strengthOf } from './forces';

/** A goal, with the number that it comes to in this battle. */
interface Aim {
  goal: Goal;
  rule: AnyGoalRule;
  need: number;
}

type Contender = GoalFacts & { aims: readonly Aim[] };
export type Contenders = Record<Side, Contender>;

export function contendersIn(
  battle: Battle,
  forces: Record<Side, Force>,
  heldBy: (side: Side) => readonly Piece[],
): Contenders {
  const numbers = numbersOf(battle);
  const objectives = objectivesOn(battle.table).length;
  const contender = (side: Side): Contender => {
    const enemy = enemyOf(side);
    const enemies = battle.phase === 'set-up' ? strengthOf(battle, enemy) : battle.starting[enemy];
    const { goals, exits } = battle.rules.sides[side];
    return {
      own: forces[side],
      enemy: forces[enemy],
      held: () => heldBy(side),
      objectives,
      exits,
      hasTurnLimit: battle.rules.turnLimit !== undefined,
      numbers,
      aims: goals.map((goal) => ({ goal, rule: goalRule(goal), need: neededFor(goal, enemies) })),
    };
  };
  return { red: contender('red'), blue: contender('blue') };
}

function reachedBy(side: Contender, atLimit: boolean): Aim | undefined {
  for (const aim of side.aims) {
    if ((atLimit || !aim.rule.timed) && aim.rule.have(side, aim.goal) >= aim.need) return aim;
  }
  return undefined;
}

function byGoals(sides: Contenders, limit?: { afterTurn: number }): BattleResult | null {
  const red = reachedBy(sides.red, limit !== undefined);
  const blue = reachedBy(sides.blue, limit !== undefined);
  if (red && blue) return { outcome: 'draw', reason: { by: 'both-goals', ...limit } };
  const aim = red ?? blue;
  if (!aim) return null;
  const outcome = red ? 'red' : 'blue';
  return { outcome, reason: { by: 'goal', score: aim.rule.score(sides[outcome], aim.goal), ...limit } };
}

const isMission = ({ rule }: Aim): boolean => rule.isMission;

const isStuck = (side: Contender): boolean =>
  !side.aims.some(({ rule, need, goal }) => rule.isPossible(side, need, goal));

function byDeadlock({ options }: Battle, { red, blue }: Contenders): BattleResult | null {
  const mission = blue.aims.find(isMission);
  if (!(mission ?? red.aims.some(isMission)) || !isStuck(blue)) return null;
  if (mission && options.redWinsWhenBlueCannot) {
    const aim = mission.rule.usesExits && { mustExit: mission.need };
    return { outcome: 'red', reason: { by: 'out-of-reach', ...aim } };
  }
  return isStuck(red) ? { outcome: 'draw', reason: { by: 'stalemate' } } : null;
}

/** The result that the position gives by itself, whether or not the referee has set it aside. */
export const judgePosition = (battle: Battle, sides: Contenders): BattleResult | null =>
  byGoals(sides) ?? byDeadlock(battle, sides);

export const lastTurnOf = ({ rules, overtime }: Battle): number =>
  overtime ? Infinity : (rules.turnLimit ?? Infinity);

/** The result, if the battle has one. `afterTurn` is given once its last turn is over: a win during that turn comes first. */
export function judge(battle: Battle, sides: Contenders, afterTurn?: number): BattleResult | null {
  const result = judgePosition(battle, sides);
  if (result && !isDeepStrictEqual(result, battle.setAside)) return result;
  if (afterTurn === undefined) return null;
  return byGoals(sides, { afterTurn }) ?? { outcome: 'draw', reason: { by: 'turn-limit', afterTurn } };
}
