import type { Piece, Table } from '#shared/battle/model';
import { BoxIndex } from '#shared/geometry/box-index';
import { boxAround, centreOf, TOLERANCE, type Box, type Point, type Pose } from '#shared/geometry/points';
import { covers } from '#shared/geometry/polygons';

const indexes = new WeakMap<Piece[], BoxIndex<Piece>>();

/** The pieces of terrain that might reach into the box, in the table's order. */
export function piecesNear({ terrain }: Table, box: Box): Piece[] {
  let index = indexes.get(terrain);
  if (!index) {
    index = new BoxIndex(terrain, ({ outline }) => boxAround(outline, TOLERANCE));
    indexes.set(terrain, index);
  }
  return index.within(box);
}

interface Objective {
  piece: Piece;
  holds: (at: Pose) => boolean;
}

const knownObjectives = new WeakMap<Piece[], Objective[]>();

/** Victory is checked after every step, and most units are far outside an objective's box. */
export function objectivesOn({ terrain }: Table): readonly Objective[] {
  let known = knownObjectives.get(terrain);
  if (!known) {
    known = terrain
      .filter(({ objective }) => objective)
      .map((piece) => {
        const { left, top, right, bottom } = boxAround(piece.outline, 2 * TOLERANCE);
        const isNear = (at: Pose): boolean => at[0] >= left && at[0] <= right && at[1] >= top && at[1] <= bottom;
        return { piece, holds: (at) => isNear(at) && covers(piece.outline, centreOf(at)) };
      });
    knownObjectives.set(terrain, known);
  }
  return known;
}

/** The pieces that a unit is in when the centre of its base is at the point. */
export const piecesAt = (table: Table, point: Point): Piece[] =>
  piecesNear(table, boxAround([point])).filter(({ outline }) => covers(outline, point));
