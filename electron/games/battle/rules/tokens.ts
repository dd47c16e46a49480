import type { CommandOf } from '#shared/battle/commands';
import type { Battle } from '#shared/battle/model';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import { absentUnits, notYours } from './refusals';
import { emit, type Steps } from './steps';
import { idsOf, nameOf, onTable, unitOf } from './units';

export function* clearYellow(battle: Battle): Steps {
  const units = idsOf(onTable(battle, battle.side).filter((unit) => unit.yellow));
  yield* emit({ is: 'tokens-removed', token: 'yellow', units });
}

export function checkClearRed(battle: Battle, { unit: id }: CommandOf<'clear-red'>): Refusal[] {
  const absent = absentUnits(battle, [id]);
  if (absent.length > 0) return absent;
  const unit = unitOf(battle, id);
  const bare = invalidInput('no-token', 'No red token', `There is no red token on ${nameOf(battle, unit)}.`, [id]);
  return [...notYours(battle, unit), ...(unit.red ? [] : [bare])];
}

export function* clearRed(_: Battle, { unit }: CommandOf<'clear-red'>): Steps {
  yield* emit({ is: 'tokens-removed', token: 'red', units: [unit] });
}
