import type { CommandOf } from '#shared/battle/commands';
import type { Battle } from '#shared/battle/model';
import { nonsense, type Refusal } from '#shared/game/refusal';
import { normalDegrees } from '#shared/geometry/points';
import { emit, type Steps } from './steps';

export function* setUnit(_: Battle, { unit, changes }: Omit<CommandOf<'set-unit'>, 'do'>): Steps<Battle> {
  const { at } = changes;
  const tidy = at ? { ...changes, at: [at[0], at[1], normalDegrees(at[2])] as const } : changes;
  return yield* emit({ is: 'unit-set', unit, changes: tidy });
}

export const checkStarted = (battle: Battle): Refusal[] =>
  battle.phase === 'set-up' ? [nonsense('wrong-phase', 'Still deploying', 'Finish the set-up first.')] : [];

/** Handing play to the other side starts a new turn; going to another phase of the same side's does not. */
export function* setTurn(battle: Battle, { side, phase }: CommandOf<'set-turn'>): Steps<Battle> {
  if (side !== battle.side || battle.turn === 0) yield* emit({ is: 'turn-began', side, turn: battle.turn + 1 });
  return yield* emit({ is: 'phase-began', phase });
}

export function* setResult(battle: Battle, { outcome }: CommandOf<'set-result'>): Steps<Battle> {
  if (outcome) return yield* emit({ is: 'ended', outcome, reason: 'The referee’s decision' });
  return battle.result ? yield* emit({ is: 'played-on' }) : battle;
}

export const checkDoor = (battle: Battle, { wall }: CommandOf<'set-door'>): Refusal[] =>
  battle.table.walls.some(({ id, door }) => id === wall && door !== null)
    ? []
    : [nonsense('bad-choice', 'No such door', `This table has no door "${wall}".`)];
