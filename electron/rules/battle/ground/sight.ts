import type { Table, Unit } from '#shared/battle/model';
import { between, boxAround, centreOf, distance, type Point, type Pose, type Segment } from '#shared/geometry/points';
import { firstTouch } from '#shared/geometry/polygons';
import { distanceToSegment } from '#shared/geometry/segments';
import { piecesAt, piecesNear, type Encircled, type Obstacle } from './obstacles';
import { firstWallOn } from './walls';

export interface Block {
  by: Obstacle;
  at: Point;
}

/** Which pieces would stop a line of sight whose ends are in the `occupied` ones. */
function stoppersFrom(occupied: readonly Obstacle[]): (piece: Obstacle) => boolean {
  const fromAbove = occupied.some((piece) => piece.raised);
  return (piece) =>
    piece.sight === 'solid' || (piece.sight === 'screens' && !occupied.includes(piece) && (piece.raised || !fromAbove));
}

const touchOf = (piece: Encircled, line: Segment): number | null =>
  distanceToSegment(line, piece.centre) <= piece.radius ? firstTouch(piece.outline, line) : null;

/** The first thing that stops the line of sight between two centres; null if they see each other. */
export function sightBlock(table: Table, from: Point, to: Point): Block | null {
  const stops = stoppersFrom([...piecesAt(table, from), ...piecesAt(table, to)]);
  const line = [from, to] as const;
  let nearest = firstWallOn(table.walls, line);
  for (const by of piecesNear(table, boxAround(line))) {
    const share = stops(by) ? touchOf(by, line) : null;
    if (share !== null && (!nearest || share < nearest.share)) nearest = { by, share };
  }
  return nearest && { by: nearest.by, at: between(from, to, nearest.share) };
}

const knownGround = new WeakMap<Pose, { terrain: Table['terrain']; pieces: Obstacle[] }>();

/** The same units are looked for from every step of a drag. */
function piecesUnder(table: Table, at: Pose): Obstacle[] {
  let known = knownGround.get(at);
  if (known?.terrain !== table.terrain) {
    known = { terrain: table.terrain, pieces: piecesAt(table, centreOf(at)) };
    knownGround.set(at, known);
  }
  return known.pieces;
}

/** Those of the units that are seen from a centre. Any block will do here, so the likeliest, the nearest, come first. */
export function seenFrom(table: Table, from: Point, units: readonly Unit[]): Unit[] {
  const here = piecesAt(table, from);
  const pieces = piecesNear(table, boxAround([from, ...units.map(({ at }) => centreOf(at))]))
    .filter(({ sight }) => sight !== 'clear')
    .map((piece) => ({ piece, gap: distance(from, piece.centre) - piece.radius }))
    .sort((a, b) => a.gap - b.gap);
  return units.filter(({ at }) => {
    const stops = stoppersFrom([...here, ...piecesUnder(table, at)]);
    const line = [from, centreOf(at)] as const;
    const length = distance(from, at);
    for (const { piece, gap } of pieces) {
      if (gap > length) break;
      if (stops(piece) && touchOf(piece, line) !== null) return false;
    }
    return !firstWallOn(table.walls, line);
  });
}
