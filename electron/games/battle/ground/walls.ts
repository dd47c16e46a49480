import type { Wall } from '#shared/battle/model';
import { wallStopsMoves, type Feature } from '#shared/battle/terrain/features';
import { extent, shapesMeet, type Shape } from '#shared/geometry/bases';
import type { BoxIndex } from '#shared/geometry/box-index';
import { distance, TOLERANCE, type Point } from '#shared/geometry/points';
import { indexBorders, type Border } from './borders';
import { partsOf } from './wall-parts';

const indexes = new WeakMap<readonly Wall[], BoxIndex<Border>>();

/** The straight parts of the walls that a base cannot cross. */
export function wallBorders(walls: readonly Wall[]): BoxIndex<Border> {
  let index = indexes.get(walls);
  if (!index) indexes.set(walls, (index = indexBorders(walls.filter(wallStopsMoves))));
  return index;
}

/** The strip that a shape fills, seen along one of its edges: a unit normal, and a middle and half-width along that. */
interface Band {
  east: number;
  south: number;
  middle: number;
  half: number;
}

function bandOf({ core, radius }: Shape, from: Point, to: Point): Band {
  const length = distance(from, to) || 1;
  const east = (to[1] - from[1]) / length;
  const south = (from[0] - to[0]) / length;
  let low = Infinity;
  let high = -Infinity;
  for (const point of core) {
    const depth = point[0] * east + point[1] * south;
    low = Math.min(low, depth);
    high = Math.max(high, depth);
  }
  return { east, south, middle: (low + high) / 2, half: (high - low) / 2 + radius };
}

/** The far half of a swept base's edges run the same ways as the near half. */
function bandsOf(shape: Shape): Band[] {
  const { core } = shape;
  const bands: Band[] = [];
  for (let index = 0; index < core.length / 2; index++) {
    const from = core[index];
    const to = core[index + 1];
    if (from && to) bands.push(bandOf(shape, from, to));
  }
  return bands;
}

function isOutside({ ax, ay, bx, by }: Border, bands: readonly Band[]): boolean {
  for (const { east, south, middle, half } of bands) {
    const one = ax * east + ay * south - middle;
    const other = bx * east + by * south - middle;
    if (Math.min(one, other) > half + TOLERANCE || Math.max(one, other) < -half - TOLERANCE) return true;
  }
  return false;
}

/** Most borders in the box round a diagonal move are outside its bands, which is much quicker to tell. */
function meeting(shape: Shape): (border: Border) => boolean {
  let bands: Band[] | undefined;
  return (border) =>
    !isOutside(border, (bands ??= bandsOf(shape))) && shapesMeet(shape, { core: border.segment, radius: 0 });
}

/** Whether the shape meets a wall that a base cannot cross. */
export function meetsWall(walls: readonly Wall[], shape: Shape): boolean {
  if (walls.length === 0) return false;
  const { fixed, doors } = partsOf(walls);
  const [box, meets] = [extent(shape), meeting(shape)];
  return wallBorders(fixed).some(box, meets) || wallBorders(doors).some(box, meets);
}

function gapToBox({ ax, ay, bx, by }: Border, [x, y]: Point): number {
  const outside = (at: number, a: number, b: number): number => Math.max(0, Math.min(a, b) - at, at - Math.max(a, b));
  return Math.hypot(outside(x, ax, bx), outside(y, ay, by));
}

/** Of the walls that the shape meets and a base cannot cross, the nearest to `from`. */
export function wallUnder(walls: readonly Wall[], shape: Shape, from: Point): Feature | undefined {
  if (walls.length === 0) return undefined;
  const { fixed, doors } = partsOf(walls);
  const [box, meets] = [extent(shape), meeting(shape)];
  const [wall, door] = [wallBorders(fixed), wallBorders(doors)].map((index) =>
    index.some(box, meets) ? index.nearest(from, meets) : undefined,
  );
  return (wall && door && gapToBox(door, from) < gapToBox(wall, from) ? door : (wall ?? door))?.feature;
}
