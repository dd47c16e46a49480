import type { Table, Unit } from '#shared/battle/model';
import { clamp } from '#shared/clamp';
import { between, boxAround, centreOf, type Point, type Pose } from '#shared/geometry/points';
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

/** The first thing that stops the line of sight between two centres; null if they see each other. */
export function sightBlock(table: Table, from: Point, to: Point): Block | null {
  const stops = stoppersFrom([...piecesAt(table, from), ...piecesAt(table, to)]);
  const line = [from, to] as const;
  let nearest = firstWallOn(table.walls, line);
  for (const by of piecesNear(table, boxAround(line))) {
    const share = stops(by) && distanceToSegment(line, by.centre) <= by.radius ? firstTouch(by.outline, line) : null;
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

/** Those of the units that are seen from a centre. Any block will do here, so one that is plain is looked for first. */
export function seenFrom(table: Table, from: Point, units: readonly Unit[]): Unit[] {
  const here = piecesAt(table, from);
  const pieces = piecesNear(table, boxAround([from, ...units.map(({ at }) => centreOf(at))]))
    .filter(({ sight }) => sight !== 'clear')
    .map((piece) => ({ piece, x: piece.centre[0] - from[0], y: piece.centre[1] - from[1] }))
    .sort((a, b) => a.x ** 2 + a.y ** 2 - b.x ** 2 - b.y ** 2);
  return units.filter(({ at }) => {
    const stops = stoppersFrom(here.concat(piecesUnder(table, at)));
    const east = at[0] - from[0];
    const south = at[1] - from[1];
    const squared = east ** 2 + south ** 2 || 1;
    const grazed: Encircled[] = [];
    for (const { piece, x, y } of pieces) {
      const share = clamp((x * east + y * south) / squared, 0, 1);
      const gap = Math.sqrt((x - share * east) ** 2 + (y - share * south) ** 2);
      if (gap > piece.radius || !stops(piece)) continue;
      if (gap < piece.innerRadius) return false;
      grazed.push(piece);
    }
    const line = [from, centreOf(at)] as const;
    return grazed.every(({ outline }) => firstTouch(outline, line) === null) && !firstWallOn(table.walls, line);
  });
}
