import { isTimed } from '#shared/battle/goals';
import type { Battle, Goal, Unit } from '#shared/battle/model';
import { enemyOf, forEachSide, SIDE_NAMES, SIDES, type Side } from '#shared/battle/terms';
import type { Progress } from '#shared/battle/views';
import { count, list } from '#shared/words';
import { strengthOf } from './forces';
import { groundOf } from '../ground/ground';
import { objectivesOn } from '../ground/obstacles';
import { emit, type Steps } from './steps';

type Result = NonNullable<Battle['result']>;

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

function destruction(battle: Battle, side: Side, need: number, objectivesCount: boolean): Progress {
  const enemy = enemyOf(side);
  const destroyed = tally(battle, enemy, 'destroyed');
  const held = objectivesCount ? groundOf(battle).heldBy(side) : [];
  const holding = held.length > 2 ? `${held.length} objectives` : list(held.map((piece) => piece.kind));
  return {
    kind: 'destroy',
    have: destroyed + held.length,
    need,
    holdsObjective: held.length > 0,
    possible: destroyed + tally(battle, enemy, 'on-table') + (objectivesCount ? objectivesIn(battle) : 0) >= need,
    detail:
      held.length > 0 ? `${destroyed} destroyed, ${holding} held` : `${count(destroyed, 'enemy', 'enemies')} destroyed`,
  };
}

function progressTowards(battle: Battle, side: Side, goal: Goal): Progress {
  const enemy = enemyOf(side);
  const need = neededFor(goal, battle.phase === 'set-up' ? strengthOf(battle, enemy) : battle.starting[enemy]);
  if (goal.kind === 'destroy') return destruction(battle, side, need, goal.objectivesCount);
  const { kind } = goal;
  const standing = tally(battle, side, 'on-table');
  if (kind === 'exit') {
    const { exits } = battle.rules.sides[side];
    const have = tally(battle, side, 'exited');
    const detail = `${count(have, 'unit')} off the ${exits.length > 0 ? `${list(exits, 'or')} edge` : 'table'}`;
    return { kind, have, need, holdsObjective: false, possible: have + standing >= need, detail };
  }
  const inTime = battle.rules.turnLimit !== undefined && standing >= need;
  if (kind === 'survive') {
    const detail = `${count(standing, 'unit')} still standing`;
    return { kind, have: standing, need, holdsObjective: false, possible: inTime, detail };
  }
  const have = groundOf(battle).heldBy(side).length;
  // One unit may stand in two objectives that overlap.
  const possible = have >= need || (inTime && objectivesIn(battle) >= need);
  return { kind, have, need, holdsObjective: have > 0, possible, detail: `${count(have, 'objective')} held` };
}

const NO_GOAL: Progress = {
  kind: 'destroy',
  have: 0,
  need: 1,
  holdsObjective: false,
  possible: false,
  detail: 'no way to win',
};

/** How near the side is to each of its ways of winning, in the scenario's order. */
export const allProgressOf = (battle: Battle, side: Side): Progress[] =>
  battle.rules.sides[side].goals.map((goal) => progressTowards(battle, side, goal));

const toGo = ({ have, need }: Progress): number => Math.max(0, need - have);

/** The side's nearest goal that can still be reached, or failing that its nearest. */
export function progressOf(battle: Battle, side: Side): Progress {
  const [nearest = NO_GOAL] = allProgressOf(battle, side).sort(
    (a, b) => Number(b.possible) - Number(a.possible) || toGo(a) - toGo(b) || Number(isTimed(a)) - Number(isTimed(b)),
  );
  const { turnLimit } = battle.rules;
  return { ...nearest, ...(battle.phase === 'set-up' && { possible: true }), ...(turnLimit && { turnLimit }) };
}

function resultOf(battle: Battle): Result | null {
  const all = forEachSide((side) => allProgressOf(battle, side));
  const reached = forEachSide((side) => all[side].find((goal) => !isTimed(goal) && toGo(goal) === 0));
  if (reached.red && reached.blue) return { outcome: 'draw', reason: 'Both sides reached their goal at once' };
  for (const side of SIDES) if (reached[side]) return { outcome: side, reason: reached[side].detail };

  // A side that only has to destroy can always be given more to shoot at, so it alone never brings a stalemate.
  const mission = forEachSide((side) => all[side].find(({ kind }) => kind !== 'destroy'));
  const stuck = forEachSide((side) => !all[side].some(({ possible }) => possible));
  if (mission.blue && stuck.blue && battle.options.redWinsWhenBlueCannot) {
    const aim = mission.blue.kind === 'exit' ? `get ${count(mission.blue.need, 'unit')} off` : 'win';
    return { outcome: 'red', reason: `${SIDE_NAMES.blue} can no longer ${aim}` };
  }
  return (mission.red ?? mission.blue) && stuck.red && stuck.blue
    ? { outcome: 'draw', reason: 'Too few units are left for either side to win' }
    : null;
}

function resultAtLimit(battle: Battle): Result {
  const when = `after turn ${battle.turn}`;
  const met = forEachSide((side) => allProgressOf(battle, side).find((goal) => toGo(goal) === 0));
  if (met.red && met.blue) return { outcome: 'draw', reason: `Both sides had met their goal ${when}` };
  for (const side of SIDES) if (met[side]) return { outcome: side, reason: `${met[side].detail} ${when}` };
  return { outcome: 'draw', reason: `Neither side had met its goal ${when}` };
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
