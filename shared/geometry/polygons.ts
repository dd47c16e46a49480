import { between, boxAround, boxesMeet, consecutive, TOLERANCE, type Box, type Point, type Segment } from './points';
import { contacts, distanceToSegment, passesBy, turn } from './segments';

/** A polygon's corners in order. It may be concave, and closes by itself. */
export type Outline = readonly Point[];

/** Outlines that do not cross. Those of holes run the other way round. */
export type Region = readonly Outline[];

export const edgesOf = (outline: Outline): Segment[] =>
  outline.map((corner, index) => [corner, outline[index + 1 < outline.length ? index + 1 : 0] ?? corner]);

/** An edge, with the box outside which nothing touches it. */
interface Side extends Box {
  edge: Segment;
}

const knownSides = new WeakMap<Outline, { box: Box; sides: Side[] }>();

/** For outlines that last, such as terrain's, and are asked about after every step. */
function sidesOf(outline: Outline): { box: Box; sides: Side[] } {
  let known = knownSides.get(outline);
  if (!known) {
    const sides = edgesOf(outline).map((edge) => {
      const { left, top, right, bottom } = boxAround(edge, 3 * TOLERANCE);
      return { left, top, right, bottom, edge };
    });
    known = { box: boxAround(outline, 3 * TOLERANCE), sides };
    knownSides.set(outline, known);
  }
  return known;
}

/** Whether a ray that runs east from the point crosses the edge from `a` to `b`. */
export const isWestOf = (a: Point, b: Point, x: number, y: number): boolean =>
  a[1] > y !== b[1] > y && x < a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1]);

/** Whether the point is inside. On the outline itself the answer may go either way: see `covers`. */
export function encloses(outline: Outline, point: Point): boolean {
  let inside = false;
  let last = outline[outline.length - 1] ?? point;
  for (const corner of outline) {
    if (isWestOf(last, corner, point[0], point[1])) inside = !inside;
    last = corner;
  }
  return inside;
}

/** Whether the point is inside or on the outline. */
export function covers(outline: Outline, point: Point): boolean {
  const { box, sides } = sidesOf(outline);
  const x = point[0];
  const y = point[1];
  if (x < box.left || x > box.right || y < box.top || y > box.bottom) return false;
  let inside = false;
  for (const { left, top, right, bottom, edge } of sides) {
    if (y < top || y > bottom || x > right) continue;
    if (x >= left && distanceToSegment(edge, point) <= TOLERANCE) return true;
    if (isWestOf(edge[0], edge[1], x, y)) inside = !inside;
  }
  return inside;
}

function contactsWith(outline: Outline, line: Segment): number[] {
  const shares: number[] = [];
  const box = boxAround(line);
  for (const side of sidesOf(outline).sides) {
    if (side.left > box.right || side.right < box.left || side.top > box.bottom || side.bottom < box.top) continue;
    if (!passesBy(line, side.edge)) shares.push(...contacts(line, side.edge));
  }
  return shares;
}

/** The places at which a point that follows the path comes into the polygon or goes out of it. */
export function crossings(outline: Outline, path: readonly Point[]): Point[] {
  const places: Point[] = [];
  if (!boxesMeet(sidesOf(outline).box, boxAround(path))) return places;
  let inside = path[0] !== undefined && covers(outline, path[0]);
  for (const leg of consecutive(path)) {
    const stops = [0, ...contactsWith(outline, leg), 1].sort((a, b) => a - b);
    for (const [from, to] of consecutive(stops)) {
      for (const share of [(from + to) / 2, to]) {
        if (covers(outline, between(...leg, share)) === inside) continue;
        inside = !inside;
        places.push(between(...leg, share === to ? to : from));
      }
    }
  }
  return places;
}

/** Whether a point that follows the path begins outside all of the polygons, and touches one. */
export const enters = (outlines: readonly Outline[], path: readonly Point[]): boolean =>
  !outlines.some((outline) => path[0] && covers(outline, path[0])) &&
  outlines.some((outline) => crossings(outline, path).length > 0);

export function convexHull(points: readonly Point[]): Outline {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const half = (ordered: readonly Point[]): Point[] => {
    const chain: Point[] = [];
    for (const point of ordered) {
      while (chain.length > 1 && turn(chain[chain.length - 2] ?? point, chain[chain.length - 1] ?? point, point) <= 0)
        chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  return [...half(sorted), ...half(sorted.toReversed())];
}
