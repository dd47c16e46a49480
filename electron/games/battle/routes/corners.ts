import type { Point, Segment } from '#shared/geometry/points';

/** A point that sticks out. It faces every direction from `from` to `to`, in radians clockwise from east. */
export interface Corner {
  x: number;
  y: number;
  from: number;
  to: number;
  /** A round base is one corner, at its centre, that faces every way. */
  radius: number;
}

export const FULL_TURN = 2 * Math.PI;
export const QUARTER_TURN = Math.PI / 2;

/** The corners that the lines make. Lines that share an end are taken as joined. */
export function cornersOf(lines: readonly Segment[], radius = 0): Corner[] {
  const ends = new Map<string, { at: Point; angles: number[] }>();
  const note = (at: Point, other: Point): void => {
    const key = at.join();
    const end = ends.get(key) ?? { at, angles: [] };
    ends.set(key, end);
    if (other[0] !== at[0] || other[1] !== at[1]) end.angles.push(Math.atan2(other[1] - at[1], other[0] - at[0]));
  };
  for (const [a, b] of lines) {
    note(a, b);
    note(b, a);
  }
  return [...ends.values()].flatMap(({ at: [x, y], angles }) => {
    const [first] = angles.sort((a, b) => a - b);
    if (first === undefined) return [{ x, y, from: 0, to: FULL_TURN, radius }];
    return angles
      .map((angle, index) => {
        const next = angles[index + 1] ?? first + FULL_TURN;
        return { x, y, from: angle + QUARTER_TURN, to: next - QUARTER_TURN, radius };
      })
      .filter(({ from, to }) => to > from);
  });
}

/** The corner round which the centre of a base goes when one of its own corners slides round an obstacle's. */
export function cornerAround(obstacle: Corner, own: Corner): Corner | null {
  const facing = (from: number, to: number): Corner | null =>
    to > from ? { x: obstacle.x + own.x, y: obstacle.y + own.y, from, to, radius: obstacle.radius + own.radius } : null;
  if (own.to - own.from === FULL_TURN) return facing(obstacle.from, obstacle.to);
  if (obstacle.to - obstacle.from === FULL_TURN) return facing(own.from, own.to);
  const shift = FULL_TURN * Math.round((obstacle.from + obstacle.to - own.from - own.to) / 2 / FULL_TURN);
  return facing(Math.max(obstacle.from, own.from + shift), Math.min(obstacle.to, own.to + shift));
}
