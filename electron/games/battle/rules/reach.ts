import type { Battle, Unit } from '#shared/battle/model';
import { REACH_SECTORS } from '#shared/battle/terms';
import { outerRadius } from '#shared/geometry/bases';
import { between, centreOf, consecutive, distance, TOLERANCE, type Point, type Pose } from '#shared/geometry/points';
import type { Outline } from '#shared/geometry/polygons';
import { allowanceOf, faultsAtTheEnd, isWayClear, lengthOf } from './move';

/** The longest length up to `most` that holds, to within `precision`, given that nothing longer holds once one fails. */
function longest(most: number, precision: number, holds: (length: number) => boolean): number {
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

const RAYS = 72;
const MOST_HALVINGS = 3;

/** Where the unit's centre can get to in one more straight leg after its waypoints, ending at a heading: all round, or in one sector. */
export function reachOf(
  whole: Battle,
  unit: Unit,
  waypoints: readonly Pose[],
  degrees: number,
  sector?: number,
): Outline {
  const centre = centreOf(waypoints.at(-1) ?? unit.at);
  const isStuck = !isWayClear(whole, unit, waypoints);
  const left = isStuck ? 0 : Math.max(0, allowanceOf(whole, unit) - lengthOf(unit, waypoints));
  const battle = around(whole, unit, centre, left);

  const along = (angle: number, length: number): Point => [
    centre[0] + Math.cos(angle) * length,
    centre[1] + Math.sin(angle) * length,
  ];
  const ray = (angle: number): number =>
    longest(left, 0.1, (length) => isWayClear(battle, unit, [...waypoints, [...along(angle, length), degrees]]));

  const outline: Point[] = [];
  // More rays go where the reach jumps, so that the shadow of an obstacle has a sharp edge.
  const trace = (from: number, near: number, to: number, far: number, halvings: number): void => {
    if (halvings === MOST_HALVINGS || Math.abs(near - far) < 1.5) outline.push(along(from, near));
    else {
      const middle = (from + to) / 2;
      const length = ray(middle);
      trace(from, near, middle, length, halvings + 1);
      trace(middle, length, to, far, halvings + 1);
    }
  };
  const step = (2 * Math.PI) / RAYS;
  const rays = sector === undefined ? RAYS : RAYS / REACH_SECTORS;
  const angles = Array.from({ length: rays + 1 }, (_, index) => ((sector ?? 0) * rays + index) * step);
  for (const [one, next] of consecutive(angles.map((angle) => [angle, ray(angle)] as const))) trace(...one, ...next, 0);
  return outline;
}
