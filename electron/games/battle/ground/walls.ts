import type { Wall } from '#shared/battle/model';
import { wallStopsMoves, type Feature } from '#shared/battle/terrain/features';
import { extent, shapesMeet, type Shape } from '#shared/geometry/bases';
import type { BoxIndex } from '#shared/geometry/box-index';
import { distance, TOLERANCE, type Point } from '#shared/geometry/points';
import { indexBorders, type Border } from './borders';

const indexes = new WeakMap<readonly Wall[], BoxIndex<Border>>();

/** The straight parts of the walls that a base cannot cross. */
export function wallBorders(walls: readonly Wall[]): BoxIndex<Border> {
  const index = indexes.get(walls) ?? indexBorders(walls.filter(wallStopsMoves));
  indexes.set(walls, index);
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
export const meetsWall = (walls: readonly Wall[], shape: Shape): boolean =>
  walls.length > 0 && wallBorders(walls).some(extent(shape), meeting(shape));

/** Of the walls that the shape meets and a base cannot cross, the nearest to `from`. */
export const wallUnder = (walls: readonly Wall[], shape: Shape, from: Point): Feature | undefined =>
  meetsWall(walls, shape) ? wallBorders(walls).nearest(from, meeting(shape))?.feature : undefined;
