import type { Table, Unit } from '#shared/battle/model';
import { extent, footprint, shapesMeet, type Shape } from '#shared/geometry/bases';
import { boxesMeet, type Point } from '#shared/geometry/points';
import { piecesNear, type Obstacle } from './obstacles';
import { wallUnder } from './walls';

/** Every impassable piece that the shape meets. Of the many walls that it may meet, one near `from` stands for all. */
export function impassableUnder(table: Table, shape: Shape, from: Point = shape.core[0] ?? [0, 0]): Obstacle[] {
  const pieces = piecesNear(table, extent(shape)).filter(
    ({ going, outline }) => going === 'impassable' && shapesMeet(shape, { core: outline, radius: 0 }),
  );
  const wall = wallUnder(table.walls, shape, from);
  return wall ? [...pieces, wall] : pieces;
}

export function unitsUnder(units: readonly Unit[], shape: Shape): Unit[] {
  const box = extent(shape);
  return units.filter(({ at, profile: { base } }) => {
    // No less than the outer radius, and quicker: this runs for every unit on every path that is tried.
    const reach = ('diameter' in base ? base.diameter : base.width + base.depth) / 2;
    const around = { left: at[0] - reach, top: at[1] - reach, right: at[0] + reach, bottom: at[1] + reach };
    return boxesMeet(box, around) && shapesMeet(shape, footprint(base, at));
  });
}
