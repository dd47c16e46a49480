import Flatbush from 'flatbush';
import type { Piece, Table, Wall } from '#shared/battle/model';
import { boxAround, consecutive, TOLERANCE, type Box, type Point } from '#shared/geometry/points';
import { covers, type Outline } from '#shared/geometry/polygons';

/** A piece of terrain, or one stretch of a wall or closed door, which is a piece with no thickness. */
export interface Obstacle extends Omit<Piece, 'kind' | 'outline'> {
  kind: Piece['kind'] | 'wall' | 'door';
  outline: Outline;
  /** A circle that holds it, by which most lines are seen to miss it at a glance. */
  centre: Point;
  radius: number;
}

function encircled(piece: Omit<Obstacle, 'centre' | 'radius'>): Obstacle {
  const { left, top, right, bottom } = boxAround(piece.outline, 2 * TOLERANCE);
  return {
    ...piece,
    centre: [(left + right) / 2, (top + bottom) / 2],
    radius: Math.hypot(right - left, bottom - top) / 2,
  };
}

const WALL = { going: 'impassable', sight: 'solid', raised: false, cover: false, objective: false } as const;

function stretchesOf({ id, points, door }: Wall): Obstacle[] {
  if (door === 'open') return [];
  return consecutive(points).map((outline) => encircled({ ...WALL, id, kind: door ? 'door' : 'wall', outline }));
}

function indexOf(table: Table): (box: Box) => Obstacle[] {
  const obstacles = [...table.terrain.map(encircled), ...table.walls.flatMap(stretchesOf)];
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

const indexes = new WeakMap<Table, (box: Box) => Obstacle[]>();

/** The obstacles that might reach into the box. */
export function obstaclesNear(table: Table, box: Box): Obstacle[] {
  let search = indexes.get(table);
  if (!search) {
    search = indexOf(table);
    indexes.set(table, search);
  }
  return search(box);
}

/** The pieces that a unit is in when the centre of its base is at the point. */
export const piecesAt = (table: Table, point: Point): Obstacle[] =>
  obstaclesNear(table, boxAround([point])).filter(({ outline }) => outline.length > 2 && covers(outline, point));
