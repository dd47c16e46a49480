import { isDeepStrictEqual } from 'node:util';
import type { Force } from '#shared/battle/goal-table';
import { isTimed } from '#shared/battle/goals';
import type { Battle, Unit } from '#shared/battle/model';
import type { BattleResult } from '#shared/battle/result';
import type { Side } from '#shared/battle/terms';
import type { Progress } from '#shared/battle/views';
import { groundOf } from '../ground/ground';
import { contendersIn, judge, judgePosition, lastTurnOf, type Contenders } from './judge';
import { emit, type Steps } from './steps';

function forceOf(battle: Battle, side: Side): Force {
  const force = { units: [] as Unit[], unseen: 0, reserves: 0, lost: 0, exited: 0 };
  for (const unit of battle.units) {
    if (unit.side !== side) continue;
    if (unit.status === 'on-table') force.units.push(unit);
    else if (unit.status === 'destroyed') force.lost++;
    else if (unit.status === 'reserve') force.reserves++;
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
function allProgressOf(battle: Battle, side: Side): Progress[] {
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

const isTimeUp = (battle: Battle): boolean => battle.recovered === true && battle.turn >= lastTurnOf(battle);

export const resultOf = (battle: Battle): BattleResult | null =>
  judge(battle, contendersOf(battle), isTimeUp(battle) ? battle.turn : undefined);

/**
 * Follows every step: a result comes the moment that the position gives it, and goes or changes when the position does.
 * Only one that the referee declared stands regardless. Nothing is judged while an objective's holder is in doubt, or
 * a scenario rule is due.
 */
export function* checkVictory(battle: Battle): Steps {
  if (battle.turn === 0 || battle.result?.reason.by === 'referee' || battle.doubted?.length || battle.due?.length)
    return;
  const hasLapsed = battle.setAside && !isDeepStrictEqual(battle.setAside, judgePosition(battle, contendersOf(battle)));
  const after = hasLapsed ? yield* emit({ is: 'reopened' }) : battle;
  const result = resultOf(after);
  if (result === after.result || isDeepStrictEqual(result, after.result)) return;
  yield* emit(result ? { is: 'ended', ...result } : { is: 'reopened' });
}

/** Sets aside the result that the position gives now, and the turn limit if that has been reached. */
export const playOn = (battle: Battle): Steps<Battle> =>
  emit({
    is: 'played-on',
    setAside: judgePosition(battle, contendersOf(battle)),
    overtime: battle.overtime === true || isTimeUp(battle),
  });
