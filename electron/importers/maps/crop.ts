import { between, consecutive, type Point, type Segment } from '#shared/geometry/points';

/** In squares. Exporters keep single-precision numbers, so a wall along the edge may be a hair outside it. */
const SLACK = 0.001;

const same = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];

export const rounded = ([x, y]: Point): Point => [Number(x.toFixed(6)) + 0, Number(y.toFixed(6)) + 0];

/** The part of a segment that lies on a picture of this size, if that has any length. */
export function cropSegment([from, to]: Segment, size: Point): Segment | null {
  let [enters, leaves] = [0, 1];
  for (const axis of [0, 1] as const) {
    const [low, high] = [Math.min(from[axis], to[axis]), Math.max(from[axis], to[axis])];
    if (low >= -SLACK && high <= size[axis] + SLACK) continue;
    if (high < 0 || low > size[axis]) return null;
    const shares = [0, size[axis]].map((edge) => (edge - from[axis]) / (to[axis] - from[axis]));
    enters = Math.max(enters, Math.min(...shares));
    leaves = Math.min(leaves, Math.max(...shares));
  }
  const part: Segment = [rounded(between(from, to, enters)), rounded(between(from, to, leaves))];
  return enters < leaves && !same(...part) ? part : null;
}

/** A line that leaves the picture and comes back becomes two. */
export function cropLine(line: Point[], size: Point): Point[][] {
  const pieces: Point[][] = [];
  for (const segment of consecutive(line)) {
    const part = cropSegment(segment, size);
    if (!part) continue;
    const piece = pieces.at(-1);
    const end = piece?.at(-1);
    if (piece && end && same(end, part[0])) piece.push(part[1]);
    else pieces.push([...part]);
  }
  return pieces;
}
