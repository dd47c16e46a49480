import { isTimed } from '#shared/battle/goals';
import type { Battle, Goal, Unit } from '#shared/battle/model';
import { describeScore, type BattleResult, type Score } from '#shared/battle/result';
import { enemyOf, forEachSide, SIDES, type Side } from '#shared/battle/terms';
import type { Progress } from '#shared/battle/views';
import { strengthOf } from './forces';
import { groundOf } from '../ground/ground';
import { objectivesOn } from '../ground/pieces';
import { emit, type Steps } from './steps';

type Measured = Omit<Progress, 'detail'> & { score: Score };

function tally({ units }: Battle, side: Side, status: Unit['status']): number {
  let found = 0;
  for (const unit of units) if (unit.side === side && unit.status === status) found++;
  return found;
}

const objectivesIn = (battle: Battle): number => objectivesOn(battle.table).length;

/** How many units, objectives or kills a goal asks for, against an enemy of that strength. */
export function neededFor(goal: Goal, enemies: number): number {
  if (goal.kind !== 'destroy') return Math.max(1, goal.count);
  // 0.28 × 25 comes to a hair over 7.
  return Math.max(1, 'count' in goal.needed ? goal.needed.count : Math.ceil(goal.needed.share * enemies - 1e-9));
}

function destruction(battle: Battle, side: Side, need: number, objectivesCount: boolean): Measured {
  const enemy = enemyOf(side);
  const destroyed = tally(battle, enemy, 'destroyed');
  const held = objectivesCount ? groundOf(battle).heldBy(side) : [];
  return {
    kind: 'destroy',
    have: destroyed + held.length,
    need,
    holdsObjective: held.length > 0,
    possible: destroyed + tally(battle, enemy, 'on-table') + (objectivesCount ? objectivesIn(battle) : 0) >= need,
    score: { kind: 'destroy', destroyed, held: held.length > 2 ? held.length : held.map(({ kind }) => kind) },
  };
}

function progressTowards(battle: Battle, side: Side, goal: Goal): Measured {
  const enemy = enemyOf(side);
  const need = neededFor(goal, battle.phase === 'set-up' ? strengthOf(battle, enemy) : battle.starting[enemy]);
  if (goal.kind === 'destroy') return destruction(battle, side, need, goal.objectivesCount);
  const { kind } = goal;
  const standing = tally(battle, side, 'on-table');
  if (kind === 'exit') {
    const { exits } = battle.rules.sides[side];
    const have = tally(battle, side, 'exited');
    const score = { kind, count: have, edges: exits };
    return { kind, have, need, holdsObjective: false, possible: have + standing >= need, score };
  }
  const inTime = battle.rules.turnLimit !== undefined && standing >= need;
  if (kind === 'survive') {
    return { kind, have: standing, need, holdsObjective: false, possible: inTime, score: { kind, count: standing } };
  }
  const have = groundOf(battle).heldBy(side).length;
  // One unit may stand in two objectives that overlap.
  const possible = have >= need || (inTime && objectivesIn(battle) >= need);
  return { kind, have, need, holdsObjective: have > 0, possible, score: { kind, count: have } };
}

const NO_GOAL: Progress = {
  kind: 'destroy',
  have: 0,
  need: 1,
  holdsObjective: false,
  possible: false,
  detail: 'no way to win',
};

const measured = (battle: Battle, side: Side): Measured[] =>
  battle.rules.sides[side].goals.map((goal) => progressTowards(battle, side, goal));

/** How near the side is to each of its ways of winning, in the scenario's order. */
export const allProgressOf = (battle: Battle, side: Side): Progress[] =>
  measured(battle, side).map(({ score, ...progress }) => ({ ...progress, detail: describeScore(score) }));

const toGo = ({ have, need }: Pick<Progress, 'have' | 'need'>): number => Math.max(0, need - have);

/** The side's nearest goal that can still be reached, or failing that its nearest. */
export function progressOf(battle: Battle, side: Side): Progress {
  const [nearest = NO_GOAL] = allProgressOf(battle, side).sort(
    (a, b) => Number(b.possible) - Number(a.possible) || toGo(a) - toGo(b) || Number(isTimed(a)) - Number(isTimed(b)),
  );
  const { turnLimit } = battle.rules;
  return { ...nearest, ...(battle.phase === 'set-up' && { possible: true }), ...(turnLimit && { turnLimit }) };
}

function resultOf(battle: Battle): BattleResult | null {
  const all = forEachSide((side) => measured(battle, side));
  const reached = forEachSide((side) => all[side].find((goal) => !isTimed(goal) && toGo(goal) === 0));
  if (reached.red && reached.blue) return { outcome: 'draw', reason: { by: 'both-goals' } };
  for (const side of SIDES)
    if (reached[side]) return { outcome: side, reason: { by: 'goal', score: reached[side].score } };

  // A side that only has to destroy can always be given more to shoot at, so it alone never brings a stalemate.
  const mission = forEachSide((side) => all[side].find(({ kind }) => kind !== 'destroy'));
  const stuck = forEachSide((side) => !all[side].some(({ possible }) => possible));
  if (mission.blue && stuck.blue && battle.options.redWinsWhenBlueCannot) {
    const aim = mission.blue.kind === 'exit' && { mustExit: mission.blue.need };
    return { outcome: 'red', reason: { by: 'out-of-reach', ...aim } };
  }
  return (mission.red ?? mission.blue) && stuck.red && stuck.blue
    ? { outcome: 'draw', reason: { by: 'stalemate' } }
    : null;
}

function resultAtLimit(battle: Battle): BattleResult {
  const afterTurn = battle.turn;
  const met = forEachSide((side) => measured(battle, side).find((goal) => toGo(goal) === 0));
  if (met.red && met.blue) return { outcome: 'draw', reason: { by: 'both-goals', afterTurn } };
  for (const side of SIDES)
    if (met[side]) return { outcome: side, reason: { by: 'goal', score: met[side].score, afterTurn } };
  return { outcome: 'draw', reason: { by: 'turn-limit', afterTurn } };
}

/** Victory comes the moment that its condition holds, so this follows every step. */
export function* checkVictory(battle: Battle): Steps<Battle> {
  if (battle.result || battle.playingOn || battle.turn === 0) return battle;
  const result = resultOf(battle);
  return result ? yield* emit({ is: 'ended', ...result }) : battle;
}

/** Hands the turn to the other side, unless it was the last. A win during that turn comes before the limit's. */
export function endTurn(battle: Battle): Steps<Battle> {
  const isLast = !battle.playingOn && battle.turn >= (battle.rules.turnLimit ?? Infinity);
  return emit(
    isLast
      ? { is: 'ended', ...(resultOf(battle) ?? resultAtLimit(battle)) }
      : { is: 'turn-began', side: enemyOf(battle.side), turn: battle.turn + 1 },
  );
}
