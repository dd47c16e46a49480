import type { CommandOf } from '#shared/battle/commands';
import type { Battle } from '#shared/battle/model';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import { normalPose } from '#shared/geometry/points';
import { arriveAt } from './special/reserves';
import { emit, type Steps } from './steps';
import { isInReserve, unitOf } from './units';
import { playOn } from './victory';

/** A field that is undefined gets through a window's message and the schema, but would be lost from a save. */
const stated = <Changes extends object>(changes: Changes): Changes =>
  Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)) as Changes;

export function* setUnit(battle: Battle, { unit, changes }: Omit<CommandOf<'set-unit'>, 'do'>): Steps<Battle> {
  const at = changes.at && !battle.tape ? normalPose(changes.at) : undefined;
  const before = unitOf(battle, unit);
  if (isInReserve(before) && (changes.status ?? 'reserve') !== 'reserve')
    yield* arriveAt(battle, before, at ?? before.at);
  return yield* emit({ is: 'unit-set', unit, changes: stated({ ...changes, at }) });
}

/** The fog can be lifted at any time, but it cannot take back what the players have seen. */
export const checkOptions = ({ options }: Battle, { changes }: CommandOf<'set-options'>): Refusal[] =>
  changes.doubleBlind && !options.doubleBlind
    ? [invalidInput('bad-choice', 'Too late for double-blind', 'It is chosen when a battle is made.')]
    : [];

export const setOptions = (_: Battle, { changes }: CommandOf<'set-options'>): Steps<Battle> =>
  emit({ is: 'options-set', changes: stated(changes) });

export const checkStarted = (battle: Battle): Refusal[] =>
  battle.phase === 'set-up' ? [invalidInput('wrong-phase', 'Still deploying', 'Finish the set-up first.')] : [];

/** Handing play to the other side starts a new turn; going to another phase of the same side's does not. */
export function* setTurn(battle: Battle, { side, phase }: CommandOf<'set-turn'>): Steps<Battle> {
  if (side !== battle.side || battle.turn === 0) yield* emit({ is: 'turn-began', side, turn: battle.turn + 1 });
  return yield* emit({ is: 'phase-began', phase });
}

export function* setResult(battle: Battle, { outcome }: CommandOf<'set-result'>): Steps<Battle> {
  if (outcome) return yield* emit({ is: 'ended', outcome, reason: { by: 'referee' } });
  return battle.result ? yield* playOn(battle) : battle;
}

export const checkDoor = (battle: Battle, { wall }: CommandOf<'set-door'>): Refusal[] =>
  battle.table.walls.some(({ id, door }) => id === wall && door !== null)
    ? []
    : [invalidInput('bad-choice', 'No such door', `This table has no door "${wall}".`)];
