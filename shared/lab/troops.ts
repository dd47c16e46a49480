import { SIDES, type Side } from '../battle/terms';
import type { UnitFigures } from './figures';

type TroopFigures = Pick<UnitFigures, 'side' | 'troop' | 'fielded' | 'dealt' | 'destroyed'>;

/** Each side's units of one troop added together, with the troop that dealt most first. */
export function troopTotals(units: readonly UnitFigures[]): TroopFigures[] {
  const ofSide = (side: Side): TroopFigures[] => {
    const troops = new Map<string, TroopFigures>();
    for (const { troop, fielded, dealt, destroyed } of units.filter((unit) => unit.side === side)) {
      const sums = troops.get(troop) ?? { side, troop, fielded: 0, dealt: 0, destroyed: 0 };
      troops.set(troop, sums);
      sums.fielded += fielded;
      sums.dealt += dealt;
      sums.destroyed += destroyed;
    }
    return [...troops.values()].sort((a, b) => b.dealt - a.dealt);
  };
  return SIDES.flatMap(ofSide);
}
