import type { Table } from '#shared/battle/model';
import { between, boxAround, type Point } from '#shared/geometry/points';
import { firstTouch } from '#shared/geometry/polygons';
import { distanceToSegment } from '#shared/geometry/segments';
import { piecesAt, piecesNear, type Obstacle } from './obstacles';
import { firstWallOn } from './walls';

export interface Block {
  by: Obstacle;
  at: Point;
}

/** The first thing that stops the line of sight between two centres; null if they see each other. */
export function sightBlock(table: Table, from: Point, to: Point): Block | null {
  const occupied = [...piecesAt(table, from), ...piecesAt(table, to)];
  const fromAbove = occupied.some((piece) => piece.raised);
  const stops = (piece: Obstacle): boolean =>
    piece.sight === 'solid' || (piece.sight === 'screens' && !occupied.includes(piece) && (piece.raised || !fromAbove));

  const line = [from, to] as const;
  let nearest = firstWallOn(table.walls, line);
  for (const by of piecesNear(table, boxAround([from, to]))) {
    const share = stops(by) && distanceToSegment(line, by.centre) <= by.radius ? firstTouch(by.outline, line) : null;
    if (share !== null && (!nearest || share < nearest.share)) nearest = { by, share };
  }
  return nearest && { by: nearest.by, at: between(from, to, nearest.share) };
}
