// What the referee says in a tape-measure battle, where the app knows no positions.
import type { CommandOf } from '#shared/battle/commands';
import { factionOf } from '#shared/battle/factions';
import type { Battle } from '#shared/battle/model';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import { absentUnits, broken, notYours, tokenOn } from './refusals';
import { reveal } from './reveal';
import { emit, type Steps } from './steps';
import { unitOf } from './units';

export function checkTapeMove(battle: Battle, { unit: id, leaves }: CommandOf<'tape-move'>): Refusal[] {
  const absent = absentUnits(battle, [id]);
  if (absent.length > 0) return absent;
  const unit = unitOf(battle, id);
  const refusals = [...notYours(battle, unit), ...tokenOn(battle, unit, 'move')];
  if (!leaves || battle.rules.sides[unit.side].exits.length > 0) return refusals;
  const text = `This scenario gives ${factionOf(battle, unit.side).name} no edge to leave by.`;
  return [...refusals, broken('off-table', 'ruling', { title: 'No way off the table', text, who: [unit] })];
}

export function* tapeMove(battle: Battle, { unit, leaves }: CommandOf<'tape-move'>): Steps {
  yield* emit({ is: 'tape-moved', unit });
  const after = yield* emit({ is: 'tokens-placed', token: 'yellow', units: [unit] });
  if (!leaves) return;
  yield* reveal(after, [unitOf(battle, unit)], 'left');
  yield* emit({ is: 'exited', unit });
}

export const checkSetHolder = (battle: Battle, { piece }: CommandOf<'set-holder'>): Refusal[] =>
  battle.table.terrain.some(({ id, objective }) => id === piece && objective)
    ? []
    : [invalidInput('bad-choice', 'No such objective', `This battle has no objective "${piece}".`)];
