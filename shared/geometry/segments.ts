import { between, distance, TOLERANCE, type Point, type Segment } from './points';

/** Twice the signed area of the triangle: its sign says on which side of the line from `a` to `b` the point lies. */
export const turn = (a: Point, b: Point, point: Point): number =>
  (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]);

/** How far along the segment, from 0 to 1, it comes nearest to the point. */
export function nearestShare(segment: Segment, point: Point): number {
  const a = segment[0];
  const b = segment[1];
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const squared = dx * dx + dy * dy;
  return squared === 0 ? 0 : Math.min(1, Math.max(0, ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / squared));
}

export const distanceToSegment = (segment: Segment, point: Point): number =>
  distance(point, between(segment[0], segment[1], nearestShare(segment, point)));

/** How far along the first segment the second crosses it, or null if they only touch or miss. */
function crossingShare([a, b]: Segment, [c, d]: Segment): number | null {
  const fromA = turn(c, d, a);
  const fromB = turn(c, d, b);
  if (fromA * fromB >= 0 || turn(a, b, c) * turn(a, b, d) >= 0) return null;
  // Segments on one line have areas that are all rounding error, of any sign.
  return Math.abs(fromA - fromB) < 1e-9 ? null : fromA / (fromA - fromB);
}

const spansApart = (a: number, b: number, c: number, d: number, gap: number): boolean =>
  Math.min(a, b) - Math.max(c, d) > gap || Math.min(c, d) - Math.max(a, b) > gap;

/** A quick test that two segments are well over `gap` apart, as most are. If it fails they may be, or may not. */
export const clearlyApart = (one: Segment, other: Segment, gap: number): boolean =>
  spansApart(one[0][0], one[1][0], other[0][0], other[1][0], gap + TOLERANCE) ||
  spansApart(one[0][1], one[1][1], other[0][1], other[1][1], gap + TOLERANCE);

/** A quick test that a line misses an edge: it is far off, or has the whole edge well to one side. */
export function passesBy(line: Segment, edge: Segment): boolean {
  if (clearlyApart(line, edge, TOLERANCE)) return true;
  const margin = 2 * TOLERANCE * distance(line[0], line[1]);
  const first = turn(line[0], line[1], edge[0]);
  const second = turn(line[0], line[1], edge[1]);
  return Math.min(first, second) > margin || Math.max(first, second) < -margin;
}

export function gapBetween(one: Segment, other: Segment): number {
  if (crossingShare(one, other) !== null) return 0;
  return Math.min(
    distanceToSegment(one, other[0]),
    distanceToSegment(one, other[1]),
    distanceToSegment(other, one[0]),
    distanceToSegment(other, one[1]),
  );
}

/** The shares along `line`, from 0 to 1, at which `edge` crosses or touches it. */
export function contacts(line: Segment, edge: Segment): number[] {
  const crossing = crossingShare(line, edge);
  const shares = crossing === null ? [] : [crossing];
  for (const end of edge) if (distanceToSegment(line, end) <= TOLERANCE) shares.push(nearestShare(line, end));
  if (distanceToSegment(edge, line[0]) <= TOLERANCE) shares.push(0);
  if (distanceToSegment(edge, line[1]) <= TOLERANCE) shares.push(1);
  return shares;
}

/** The square of the distance from a point to the segment from a to b, in bare numbers for the hottest loops. */
export function squaredGap(x: number, y: number, ax: number, ay: number, bx: number, by: number): number {
  const dx = bx - ax;
  const dy = by - ay;
  const along = (x - ax) * dx + (y - ay) * dy;
  const share = along <= 0 ? 0 : Math.min(1, along / (dx * dx + dy * dy));
  return (ax + dx * share - x) ** 2 + (ay + dy * share - y) ** 2;
}
