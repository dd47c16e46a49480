import type { Piece, Table, Unit } from '#shared/battle/model';
import type { Feature } from '#shared/battle/terrain/features';
import { extent, footprint, shapesMeet, type Shape } from '#shared/geometry/bases';
import { boxesMeet, type Point } from '#shared/geometry/points';
import { piecesNear } from './pieces';
import { meetsWall, wallUnder } from './walls';

const bars = ({ going, outline }: Piece, shape: Shape): boolean =>
  going === 'impassable' && shapesMeet(shape, { core: outline, radius: 0 });

/** Every impassable piece that the shape meets. Of the many walls that it may meet, the nearest to `from` stands for all. */
export function impassableUnder(table: Table, shape: Shape, from: Point = shape.core[0] ?? [0, 0]): Feature[] {
  const pieces = piecesNear(table, extent(shape)).filter((piece) => bars(piece, shape));
  const wall = wallUnder(table.walls, shape, from);
  return wall ? [...pieces, wall] : pieces;
}

export const meetsImpassable = (table: Table, shape: Shape): boolean =>
  piecesNear(table, extent(shape)).some((piece) => bars(piece, shape)) || meetsWall(table.walls, shape);

export function unitsUnder(units: readonly Unit[], shape: Shape): Unit[] {
  const box = extent(shape);
  return units.filter(({ at, profile: { base } }) => {
    // No less than the outer radius, and quicker: this runs for every unit on every path that is tried.
    const reach = ('diameter' in base ? base.diameter : base.width + base.depth) / 2;
    const around = { left: at[0] - reach, top: at[1] - reach, right: at[0] + reach, bottom: at[1] + reach };
    return boxesMeet(box, around) && shapesMeet(shape, footprint(base, at));
  });
}
