import type { Dragged } from '#shared/battle/commands';
import type { Battle, Unit } from '#shared/battle/model';
import { boxAround, centreOf, distance, type Point, type Pose } from '#shared/geometry/points';
import { encloses, type Region } from '#shared/geometry/polygons';
import { hundredths } from '#shared/hundredths';
import { checkPlace, nearestPlace } from '../rules/deployment';
import { isBeyondChoice } from '../rules/fog';
import { faultsAtTheEnd, isWayClear } from '../rules/move';
import { unitOf } from '../rules/units';
import { reachOf } from './reach';
import { routeTo } from './route';

const MOST_PLACES_ACROSS = 100;
const MOST_TRIED = 200;
const FINEST_STEP_CM = 0.01;
const DIRECTIONS = Array.from({ length: 16 }, (_, index) => (index * Math.PI) / 8);

/** Places all over a region, nearest to a point first. They are in line with it, so that a straight way is among them. */
function placesIn(region: Region, near: Point): Point[] {
  const { left, top, right, bottom } = boxAround(region.flat());
  const step = Math.max(0.25, Math.max(right - left, bottom - top) / MOST_PLACES_ACROSS);
  const firstAfter = (edge: number, through: number): number => through + step * Math.ceil((edge - through) / step);
  const places: Point[] = [];
  for (let y = firstAfter(top, near[1]); y <= bottom; y += step) {
    for (let x = firstAfter(left, near[0]); x <= right; x += step) places.push([hundredths(x), hundredths(y)]);
  }
  return places
    .filter((place) => region.filter((outline) => encloses(outline, place)).length % 2 === 1)
    .sort((a, b) => distance(a, near) - distance(b, near));
}

/** Creeps from a legal place towards a point, by ever smaller steps. */
function edgedNearer(start: Point, goal: Point, isLegal: (at: Point) => boolean): Point {
  let best = start;
  for (let step = 0.5; step >= FINEST_STEP_CM;) {
    const [x, y] = best;
    const nearer = DIRECTIONS.map((angle): Point => [
      hundredths(x + step * Math.cos(angle)),
      hundredths(y + step * Math.sin(angle)),
    ])
      .filter((place) => distance(place, goal) < distance([x, y], goal) - step / 200)
      .sort((a, b) => distance(a, goal) - distance(b, goal))
      .find(isLegal);
    if (nearer) best = nearer;
    else step /= 2;
  }
  return best;
}

function mayMoveTo(battle: Battle, unit: Unit, end: Pose): boolean {
  if (faultsAtTheEnd(battle, unit, end).length > 0) return false;
  const path = routeTo(battle, unit, [], end);
  return path !== null && isWayClear(battle, unit, path);
}

/**
 * The place nearest to a point at which the unit may be deployed or end a routed move, keeping its heading. Whose turn
 * it is and what tokens it has are left to the command's own check.
 */
export function aimAt(whole: Battle, purpose: Dragged['do'], id: string, goal: Point): Pose {
  // The players see this place, and would wonder what it had been moved aside for.
  const battle = {
    ...whole,
    units: whole.units.filter(
      (other) =>
        other.id === id || !(other.hidden === true || (whole.phase !== 'set-up' && isBeyondChoice(whole, other))),
    ),
  };
  const unit = unitOf(battle, id);
  const degrees = unit.at[2];
  const isLegal = (at: Point): boolean =>
    purpose === 'move'
      ? mayMoveTo(battle, unit, [...at, degrees])
      : checkPlace(battle, unit, [...at, degrees]).length === 0;
  if (isLegal(goal)) return [...goal, degrees];

  const start =
    purpose === 'move'
      ? placesIn(reachOf(battle, unit, [], degrees), goal)
          .slice(0, MOST_TRIED)
          .find(isLegal)
      : centreOf(nearestPlace(battle, unit, goal, degrees) ?? unit.at);
  return [...edgedNearer(start ?? centreOf(unit.at), goal, isLegal), degrees];
}
