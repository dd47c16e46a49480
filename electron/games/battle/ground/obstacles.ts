import Flatbush from 'flatbush';
import type { Piece, Table } from '#shared/battle/model';
import { boxAround, boxCentre, centreOf, TOLERANCE, type Box, type Point, type Pose } from '#shared/geometry/points';
import { covers, edgesOf, type Outline } from '#shared/geometry/polygons';
import { distanceToSegment } from '#shared/geometry/segments';

/** A piece of terrain, or one stretch of a wall or closed door, which is a piece with no thickness. */
export interface Obstacle extends Omit<Piece, 'kind' | 'outline'> {
  kind: Piece['kind'] | 'wall' | 'door';
  outline: Outline;
}

/** A piece with a circle that holds it, by which most lines are seen to miss it at a glance, and one that it holds. */
export interface Encircled extends Piece {
  centre: Point;
  radius: number;
  /** Negative if the centre is outside the piece. */
  innerRadius: number;
}

function encircled(piece: Piece): Encircled {
  const box = boxAround(piece.outline, 2 * TOLERANCE);
  const centre = boxCentre(box);
  const radius = Math.hypot(box.right - box.left, box.bottom - box.top) / 2;
  const gaps = edgesOf(piece.outline).map((edge) => distanceToSegment(edge, centre));
  return { ...piece, centre, radius, innerRadius: covers(piece.outline, centre) ? Math.min(...gaps) - TOLERANCE : -1 };
}

function indexOf(terrain: Piece[]): (box: Box) => Encircled[] {
  const obstacles = terrain.map(encircled);
  if (obstacles.length === 0) return () => [];
  const index = new Flatbush(obstacles.length);
  for (const { outline } of obstacles) {
    const { left, top, right, bottom } = boxAround(outline, TOLERANCE);
    index.add(left, top, right, bottom);
  }
  index.finish();
  return ({ left, top, right, bottom }) =>
    index
      .search(left, top, right, bottom)
      .map((at) => obstacles[at])
      .filter((obstacle) => obstacle !== undefined);
}

const indexes = new WeakMap<Piece[], (box: Box) => Encircled[]>();

/** The pieces of terrain that might reach into the box. */
export function piecesNear({ terrain }: Table, box: Box): Encircled[] {
  let search = indexes.get(terrain);
  if (!search) {
    search = indexOf(terrain);
    indexes.set(terrain, search);
  }
  return search(box);
}

interface Objective {
  piece: Piece;
  holds: (at: Pose) => boolean;
}

const knownObjectives = new WeakMap<Piece[], Objective[]>();

/** Victory is checked after every step, and most units are seen at a glance to be nowhere near an objective. */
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
export const piecesAt = (table: Table, point: Point): Obstacle[] =>
  piecesNear(table, boxAround([point])).filter(({ outline }) => covers(outline, point));
