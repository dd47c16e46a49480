import { boxAround, boxCentre, consecutive, distance, type Point, type Segment } from '../../geometry/points';
import { covers, edgesOf, type Outline } from '../../geometry/polygons';
import { distanceToSegment, turn } from '../../geometry/segments';
import type { Piece, Table } from '../model';
import { pieceStopsSight, wallStopsSight } from './sight';

/** Ground that cannot be seen: whatever lies in any of `cast` and in none of `except`. All of `cast` wind one way. */
export interface Shadow {
  cast: Outline[];
  except: Outline[];
}

const SECTORS = 4096;
const SECTOR = (2 * Math.PI) / SECTORS;

const bearing = (from: Point, [x, y]: Point): number => Math.atan2(y - from[1], x - from[0]);

/** The bearings that an edge spans, clockwise, and its ends in that order. */
function spanOf(eye: Point, [a, b]: Segment): { ends: Segment; from: number; to: number } {
  const ends: Segment = turn(eye, a, b) >= 0 ? [a, b] : [b, a];
  const from = bearing(eye, ends[0]) + 2 * Math.PI;
  const dot = (a[0] - eye[0]) * (b[0] - eye[0]) + (a[1] - eye[1]) * (b[1] - eye[1]);
  return { ends, from, to: from + Math.atan2(Math.abs(turn(eye, a, b)), dot) };
}

function behind(eye: Point, edge: Segment, reach: number): Outline {
  const { ends, from, to } = spanOf(eye, edge);
  const far = (angle: number): Point => [eye[0] + reach * Math.cos(angle), eye[1] + reach * Math.sin(angle)];
  return [...ends, far(to), far((from + to) / 2), far(from)];
}

/** Leaves out edges that lie wholly behind nearer ones, as most of a dungeon's do. Their shadows would add nothing. */
function unhidden(eye: Point, edges: readonly Segment[]): Segment[] {
  const darkFrom = new Float64Array(SECTORS).fill(Infinity);
  const byDistance = edges
    .map((edge) => ({ edge, near: distanceToSegment(edge, eye) }))
    .sort((a, b) => a.near - b.near);
  const kept: Segment[] = [];
  for (const { edge, near } of byDistance) {
    const { from, to } = spanOf(eye, edge);
    const [first, last] = [Math.floor(from / SECTOR), Math.floor(to / SECTOR)];
    const far = Math.max(distance(eye, edge[0]), distance(eye, edge[1]));
    let shows = false;
    for (let sector = first; sector <= last; sector++) {
      const dark = darkFrom[sector % SECTORS] ?? Infinity;
      shows ||= near <= dark;
      if (sector > first && sector < last) darkFrom[sector % SECTORS] = Math.min(dark, far);
    }
    if (shows) kept.push(edge);
  }
  return kept;
}

/** Where the circle round an outline lies, seen from the eye. `spread` is the angle from its middle to its rim. */
function wedgeOf(eye: Point, outline: Outline): { bearing: number; spread: number; near: number; far: number } {
  const box = boxAround(outline);
  const centre = boxCentre(box);
  const [away, radius] = [distance(eye, centre), distance(centre, [box.left, box.top])];
  const spread = away > radius ? Math.asin(radius / away) : Math.PI;
  return { bearing: bearing(eye, centre), spread, near: away - radius, far: away + radius };
}

type Wedge = ReturnType<typeof wedgeOf>;

const mayShade = (front: Wedge, back: Wedge): boolean =>
  back.far >= front.near && Math.acos(Math.cos(front.bearing - back.bearing)) <= front.spread + back.spread;

/** All that a unit at `eye` cannot see. It is the rule of sight, applied to every target at once. */
export function shadowsFrom({ width, height, terrain, walls }: Table, eye: Point): Shadow[] {
  const reach = 4 * (width + height + Math.hypot(...eye));
  const occupied = terrain.filter(({ outline }) => covers(outline, eye));
  const stoppers = terrain.filter((piece) => pieceStopsSight(piece, occupied, []));
  const wedges = terrain.map((piece) => ({ piece, ...wedgeOf(eye, piece.outline) }));
  /** The pieces in which a target is seen in spite of this one. Each is slow to draw, so those out of its way are left out. */
  const exceptionsTo = (piece: Piece): Piece[] => {
    const front = wedgeOf(eye, piece.outline);
    return wedges
      .filter((back) => !pieceStopsSight(piece, occupied, [back.piece]) && mayShade(front, back))
      .map((back) => back.piece);
  };
  const shading = stoppers.map((piece) => ({ outline: piece.outline, except: exceptionsTo(piece) }));
  const solid = [
    ...shading.flatMap(({ outline, except }) => (except.length === 0 ? edgesOf(outline) : [])),
    ...walls.filter(wallStopsSight).flatMap(({ points }) => consecutive(points)),
  ];
  if (occupied.some((piece) => stoppers.includes(piece)) || solid.some((edge) => covers(edge, eye))) {
    const everywhere: Outline = [
      [-reach, -reach],
      [reach, -reach],
      [reach, reach],
      [-reach, reach],
    ];
    return [{ cast: [everywhere], except: [] }];
  }
  const cast = (edges: readonly Segment[]): Outline[] => edges.map((edge) => behind(eye, edge, reach));
  return [
    { cast: cast(unhidden(eye, solid)), except: [] },
    ...shading
      .filter(({ except }) => except.length > 0)
      .map(({ outline, except }) => ({ cast: cast(edgesOf(outline)), except: except.map((piece) => piece.outline) })),
  ];
}
