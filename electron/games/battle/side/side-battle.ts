// The battle on which a side's orders are tried: as it knows it, with its own names for the units.
import type { Battle, Unit } from '#shared/battle/model';
import { SIDES } from '#shared/battle/terms';
import { aliasOf } from '../views/aliases';

const kept = new WeakMap<Unit[], Unit[]>();

/** In the order of their numbers. The same units give the very same list, so that their routes are kept. */
function aliasedUnits(known: Battle): Unit[] {
  const units =
    kept.get(known.units) ??
    known.units
      .map(({ attackedBy, role, ...unit }) => ({ ...unit, id: aliasOf(known, unit.id) }))
      .sort((a, b) => SIDES.indexOf(a.side) - SIDES.indexOf(b.side) || a.number - b.number);
  kept.set(known.units, units);
  return units;
}

/** Whatever the rules say of this battle is in the side's names, and tells it nothing new. */
export const aliasedBattle = (known: Battle): Battle => ({ ...known, units: aliasedUnits(known) });

/** For a name that the rules have accepted on the aliased battle. */
export function trueId(known: Battle, alias: string): string {
  const unit = known.units.find(({ id }) => aliasOf(known, id) === alias);
  if (!unit) throw new Error(`The side knows of no unit "${alias}".`);
  return unit.id;
}
