import type { Battle, Unit } from '#shared/battle/model';
import { outerRadius } from '#shared/geometry/bases';
import { between, distance, TOLERANCE, type Point, type Pose } from '#shared/geometry/points';
import { allowanceOf, faultsAtTheEnd, isWayClear } from './move';

/** The longest length up to `most` that holds, to within `precision`, given that nothing longer holds once one fails. */
export function longest(most: number, precision: number, holds: (length: number) => boolean): number {
  if (holds(most)) return most;
  let good = 0;
  for (let bad = most; bad - good > precision;) {
    const middle = (good + bad) / 2;
    if (holds(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/** The battle with only the units that a base could meet within a length of a place, for trying many paths in. */
function around(battle: Battle, unit: Unit, centre: Point | Pose, length: number): Battle {
  const margin = length + TOLERANCE + outerRadius(unit.profile.base);
  const units = battle.units.filter(({ at, profile }) => distance(at, centre) <= margin + outerRadius(profile.base));
  return { ...battle, units };
}

/** A shorter move than this is no use as an alternative. */
const LEAST_MOVE = 0.1;

/** The path cut short at the last place where the unit may stop; null if there is none. */
export function furthestLegal(whole: Battle, unit: Unit, path: readonly Pose[]): Pose[] | null {
  const battle = around(whole, unit, unit.at, allowanceOf(whole, unit));
  const isClear = (poses: readonly Pose[]): boolean => isWayClear(battle, unit, poses);
  for (let legs = path.length; legs > 0; legs--) {
    const before = path.slice(0, legs - 1);
    const from = before.at(-1) ?? unit.at;
    const to = path[legs - 1] ?? from;
    const leg = distance(from, to);
    if (leg === 0 || !isClear(before)) continue;
    const stop = (length: number): Pose => [...between(from, to, length / leg), to[2]];
    const clear = longest(leg, 0.002, (length) => isClear([...before, stop(length)]));
    for (let length = clear; length >= LEAST_MOVE; length -= LEAST_MOVE) {
      if (faultsAtTheEnd(battle, unit, stop(length)).length === 0) return [...before, stop(length)];
    }
  }
  return null;
}
