import type { Battle, Goal, Unit } from '#shared/battle/model';
import { enemyOf, forEachSide, SIDE_NAMES, SIDES, type Side } from '#shared/battle/terms';
import type { Progress } from '#shared/battle/views';
import { count, list } from '#shared/words';
import { groundOf } from './ground/ground';
import { emit, type Steps } from './steps';
import { armyOf } from './units';

const tally = (battle: Battle, side: Side, status: Unit['status']): number =>
  armyOf(battle, side).filter((unit) => unit.status === status).length;

function progressTowards(battle: Battle, side: Side, goal: Goal): Progress {
  if (goal.kind === 'exit') {
    const have = tally(battle, side, 'exited');
    const possible = have + tally(battle, side, 'on-table') >= goal.count;
    const detail = `${count(have, 'unit')} off the ${list(battle.scenario.sides[side].exits, 'or')} edge`;
    return { kind: 'exit', have, need: goal.count, holdsObjective: false, possible, detail };
  }
  if (goal.kind !== 'destroy') return NO_GOAL;
  const enemy = enemyOf(side);
  const enemies = battle.phase === 'set-up' ? battle.scenario.sides[enemy].limits.units : battle.starting[enemy];
  const need = Math.max(1, 'count' in goal.needed ? goal.needed.count : Math.ceil(goal.needed.share * enemies));
  const destroyed = tally(battle, enemy, 'destroyed');
  const held = goal.objectivesCount ? groundOf(battle).heldBy(side) : [];
  const objectives = goal.objectivesCount ? battle.table.terrain.filter((piece) => piece.objective).length : 0;
  const holding = `${list(held.map((piece) => piece.kind))} held`;
  return {
    kind: 'destroy',
    have: destroyed + held.length,
    need,
    holdsObjective: held.length > 0,
    possible: destroyed + tally(battle, enemy, 'on-table') + objectives >= need,
    detail: held.length > 0 ? `${destroyed} destroyed, ${holding}` : `${count(destroyed, 'unit')} destroyed`,
  };
}

const NO_GOAL: Progress = { kind: 'destroy', have: 0, need: 1, holdsObjective: false, possible: false, detail: '' };

/** The side's nearest goal that can still be reached, or failing that its nearest. */
export function progressOf(battle: Battle, side: Side): Progress {
  const ranked = battle.scenario.sides[side].goals
    .map((goal) => progressTowards(battle, side, goal))
    .sort((a, b) => Number(b.possible) - Number(a.possible) || a.need - a.have - (b.need - b.have));
  const nearest = ranked[0] ?? NO_GOAL;
  return battle.phase === 'set-up' ? { ...nearest, possible: true } : nearest;
}

function resultOf(battle: Battle): Battle['result'] {
  const progress = forEachSide((side) => progressOf(battle, side));
  const [winner, other] = SIDES.filter((side) => progress[side].have >= progress[side].need);
  if (other) return { outcome: 'draw', reason: 'Both sides reached their goal at once' };
  if (winner) return { outcome: winner, reason: progress[winner].detail };
  if (progress.blue.kind !== 'exit' || progress.blue.possible) return null;
  if (battle.options.redWinsWhenBlueCannot) {
    return { outcome: 'red', reason: `${SIDE_NAMES.blue} can no longer get ${progress.blue.need} units off` };
  }
  return progress.red.possible ? null : { outcome: 'draw', reason: 'Too few units are left for either side to win' };
}

/** Victory comes the moment that its condition holds, so this follows every step. */
export function* checkVictory(battle: Battle): Steps {
  if (battle.result || battle.playingOn || battle.turn === 0) return;
  const result = resultOf(battle);
  if (result) yield* emit({ is: 'ended', ...result });
}
