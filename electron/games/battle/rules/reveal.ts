// Hiding and revealing units.
import type { CommandOf } from '#shared/battle/commands';
import type { RevealReason } from '#shared/battle/events';
import type { Battle, Unit } from '#shared/battle/model';
import type { Side } from '#shared/battle/terms';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import { groundOf } from '../ground/ground';
import { isHidden } from './hidden';
import { absentUnits } from './refusals';
import { emit, type Steps } from './steps';
import { armyOf, isInReserve, isOnTable, nameOf, unitOf } from './units';

export function freeNumber(battle: Battle, side: Side): number {
  const taken = new Set(armyOf(battle, side).map((unit) => unit.number));
  let number = 1;
  while (taken.has(number)) number++;
  return number;
}

/** Reveals those of the units that are hidden. Each takes its side's lowest free number. */
export function* reveal(battle: Battle, units: readonly Unit[], reason: RevealReason): Steps<Battle> {
  let after = battle;
  for (const { id, side, hidden } of units) {
    if (hidden) after = yield* emit({ is: 'unit-revealed', unit: id, number: freeNumber(after, side), reason });
  }
  return after;
}

const standsInObjective = (battle: Battle, unit: Unit): boolean =>
  battle.phase !== 'set-up' && groundOf(battle).meetsObjective([unit.at]);

/** Follows every step, so that nothing which counts towards victory stays hidden, however it came about. */
export function* revealExposed(battle: Battle): Steps<Battle> {
  let after = battle;
  for (const unit of battle.units.filter(isHidden)) {
    if (isInReserve(unit)) continue;
    if (!isOnTable(unit)) after = yield* reveal(after, [unit], 'left');
    else if (standsInObjective(battle, unit)) after = yield* reveal(after, [unit], 'objective');
  }
  return after;
}

export function checkSetHidden(battle: Battle, { unit: id, hidden }: CommandOf<'set-hidden'>): Refusal[] {
  const absent = absentUnits(battle, [id]);
  if (absent.length > 0) return absent;
  const unit = unitOf(battle, id);
  if (isHidden(unit) === hidden) {
    const state = hidden ? 'hidden' : 'in sight';
    return [invalidInput('bad-choice', `Already ${state}`, `${nameOf(battle, unit)}: already ${state}.`, [id])];
  }
  if (!hidden || !standsInObjective(battle, unit)) return [];
  const text = `A unit in an objective is always seen. Move ${nameOf(battle, unit)} out of it first.`;
  return [invalidInput('bad-choice', 'In an objective', text, [id])];
}

/** During set-up the others' numbers close up, so that no gap tells of it. Later the players have seen it go. */
export const setHidden = (battle: Battle, { unit, hidden }: CommandOf<'set-hidden'>): Steps<Battle> =>
  hidden
    ? emit({ is: 'unit-hidden', unit, closeUp: battle.phase === 'set-up' })
    : reveal(battle, [unitOf(battle, unit)], 'referee');
