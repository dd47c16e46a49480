import { factionOf } from '#shared/battle/factions';
import type { Battle, Unit } from '#shared/battle/model';
import { cripples, numbersOf } from '#shared/battle/rule-numbers';
import { damageOf, unitName, type Side } from '#shared/battle/terms';
import { isolate } from '#shared/words';

export const findUnit = (battle: Battle, id: string): Unit | undefined => battle.units.find((unit) => unit.id === id);

/** For ids that `check` has passed, or that an event holds. */
export function unitOf(battle: Battle, id: string): Unit {
  const unit = findUnit(battle, id);
  if (!unit) throw new Error(`The battle has no unit "${id}".`);
  return unit;
}

export const isOnTable = (unit: Unit): boolean => unit.status === 'on-table';
export const isInReserve = (unit: Unit): boolean => unit.status === 'reserve';
export const isCrippled = (battle: Battle, unit: Unit): boolean => cripples(numbersOf(battle), damageOf(unit));

export const armyOf = (battle: Battle, side: Side): Unit[] => battle.units.filter((unit) => unit.side === side);

export const onTable = (battle: Battle, side?: Side): Unit[] =>
  battle.units.filter((unit) => isOnTable(unit) && (side === undefined || unit.side === side));

export const idsOf = (units: readonly Unit[]): string[] => units.map((unit) => unit.id);

/** "Bulwark Tanks (Red 4)": an army may have two of a kind, and both armies the same. */
export const nameOf = (battle: Battle, unit: Unit): string =>
  `${isolate(unitName(unit))} (${factionOf(battle, unit.side).tag}${unit.hidden ? ', hidden' : unit.number === 0 ? ', in reserve' : ` ${unit.number}`})`;
