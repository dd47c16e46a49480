import { between, consecutive, TOLERANCE, type Point, type Segment } from './points';
import { clearlyApart, contacts, distanceToSegment, passesBy, turn } from './segments';

/** A polygon's corners in order. It may be concave, and closes by itself. */
export type Outline = readonly Point[];

const knownEdges = new WeakMap<Outline, Segment[]>();

export function edgesOf(outline: Outline): Segment[] {
  let edges = knownEdges.get(outline);
  if (!edges) {
    edges = consecutive([...outline, ...outline.slice(0, 1)]);
    knownEdges.set(outline, edges);
  }
  return edges;
}

/** Whether the point is inside. On the outline itself the answer may go either way: see `covers`. */
export function encloses(outline: Outline, [x, y]: Point): boolean {
  let inside = false;
  for (const edge of edgesOf(outline)) {
    const a = edge[0];
    const b = edge[1];
    if (a[1] > y !== b[1] > y && x < a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1])) inside = !inside;
  }
  return inside;
}

/** Whether the point is inside or on the outline. */
export function covers(outline: Outline, point: Point): boolean {
  const spot: Segment = [point, point];
  const touches = (edge: Segment): boolean =>
    !clearlyApart(edge, spot, TOLERANCE) && distanceToSegment(edge, point) <= TOLERANCE;
  return encloses(outline, point) || edgesOf(outline).some(touches);
}

function contactsWith(outline: Outline, line: Segment): number[] {
  const shares: number[] = [];
  for (const edge of edgesOf(outline)) if (!passesBy(line, edge)) shares.push(...contacts(line, edge));
  return shares;
}

/** How far along the line, from 0 to 1, it first touches the polygon; null if it never does. */
export function firstTouch(outline: Outline, line: Segment): number | null {
  if (encloses(outline, line[0])) return 0;
  const shares = contactsWith(outline, line);
  return shares.length > 0 ? Math.min(...shares) : null;
}

/** The places at which a point that follows the path comes into the polygon or goes out of it. */
export function crossings(outline: Outline, path: readonly Point[]): Point[] {
  const places: Point[] = [];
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

export function convexHull(points: readonly Point[]): Outline {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const half = (ordered: readonly Point[]): Point[] => {
    const chain: Point[] = [];
    for (const point of ordered) {
      for (let a = chain.at(-2), b = chain.at(-1); a && b && turn(a, b, point) <= 0; a = chain.at(-2), b = chain.at(-1))
        chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  return [...half(sorted), ...half(sorted.toReversed())];
}
