import type { Force } from '#shared/battle/goal-table';
import { isTimed } from '#shared/battle/goals';
import type { Battle, Unit } from '#shared/battle/model';
import { enemyOf, type Side } from '#shared/battle/terms';
import type { Progress } from '#shared/battle/views';
import { groundOf } from '../ground/ground';
import { contendersIn, judge, type Contenders } from './judge';
import { emit, type Steps } from './steps';

function forceOf(battle: Battle, side: Side): Force {
  const force = { units: [] as Unit[], unseen: 0, lost: 0, exited: 0 };
  for (const unit of battle.units) {
    if (unit.side !== side) continue;
    if (unit.status === 'on-table') force.units.push(unit);
    else if (unit.status === 'destroyed') force.lost++;
    else force.exited++;
  }
  return force;
}

const contendersOf = (battle: Battle): Contenders =>
  contendersIn(battle, { red: forceOf(battle, 'red'), blue: forceOf(battle, 'blue') }, (side) =>
    groundOf(battle).heldBy(side),
  );

const NO_GOAL: Progress = {
  kind: 'destroy',
  have: 0,
  need: 1,
  holdsObjective: false,
  possible: false,
  detail: 'no way to win',
};

/** How near the side is to each of its ways of winning, in the scenario's order. */
export function allProgressOf(battle: Battle, side: Side): Progress[] {
  const position = contendersOf(battle)[side];
  return position.aims.map(({ goal, rule, need }) => ({
    kind: goal.kind,
    have: rule.have(position, goal),
    need,
    holdsObjective: rule.usesObjectives(goal) && position.held().length > 0,
    possible: rule.isPossible(position, need, goal),
    detail: rule.scoreWords(rule.score(position, goal)),
  }));
}

const toGo = ({ have, need }: Progress): number => Math.max(0, need - have);

/** The side's nearest goal that can still be reached, or failing that its nearest. */
export function progressOf(battle: Battle, side: Side): Progress {
  const [nearest = NO_GOAL] = allProgressOf(battle, side).sort(
    (a, b) => Number(b.possible) - Number(a.possible) || toGo(a) - toGo(b) || Number(isTimed(a)) - Number(isTimed(b)),
  );
  const { turnLimit } = battle.rules;
  return { ...nearest, ...(battle.phase === 'set-up' && { possible: true }), ...(turnLimit && { turnLimit }) };
}

/** Victory comes the moment that its condition holds, so this follows every step. */
export function* checkVictory(battle: Battle): Steps<Battle> {
  if (battle.result || battle.playingOn || battle.turn === 0) return battle;
  const result = judge(battle, contendersOf(battle));
  return result ? yield* emit({ is: 'ended', ...result }) : battle;
}

/** Hands the turn to the other side, unless it was the last. */
export function endTurn(battle: Battle): Steps<Battle> {
  const isLast = !battle.playingOn && battle.turn >= (battle.rules.turnLimit ?? Infinity);
  const result = isLast ? judge(battle, contendersOf(battle), battle.turn) : null;
  return emit(
    result ? { is: 'ended', ...result } : { is: 'turn-began', side: enemyOf(battle.side), turn: battle.turn + 1 },
  );
}
