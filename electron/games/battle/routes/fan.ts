import { consecutive, type Point } from '#shared/geometry/points';
import { distanceToSegment } from '#shared/geometry/segments';

/** How far the outline of a fan may be from the truth. */
const PRECISION_CM = 0.05;
const RAY_STEP = Math.PI / 24;

interface Tip {
  angle: number;
  length: number;
  at: Point;
}

/** The ends of the rays from a place between two angles, with more rays wherever they do not lie on a line. */
export function fan(
  [x, y]: Point,
  [from, to]: readonly [number, number],
  lengthAt: (angle: number) => number,
  furtherAngles: readonly number[] = [],
): Point[] {
  const tipAt = (angle: number): Tip => {
    const length = lengthAt(angle);
    return { angle, length, at: [x + length * Math.cos(angle), y + length * Math.sin(angle)] };
  };
  const between = (a: Tip, b: Tip): Point[] => {
    if ((b.angle - a.angle) * Math.max(a.length, b.length) < PRECISION_CM) return [];
    const middle = tipAt((a.angle + b.angle) / 2);
    const isEven = Math.abs(a.length + b.length - 2 * middle.length) < 0.5;
    if (isEven && distanceToSegment([a.at, b.at], middle.at) < 2 * PRECISION_CM) return [middle.at];
    return [...between(a, middle), middle.at, ...between(middle, b)];
  };
  const steps = Math.max(1, Math.ceil((to - from) / RAY_STEP));
  const angles = Array.from({ length: steps + 1 }, (_, step) => from + ((to - from) * step) / steps);
  const tips = [...angles, ...furtherAngles].sort((a, b) => a - b).map(tipAt);
  return consecutive(tips).flatMap(([a, b], index) => [...(index === 0 ? [a.at] : []), ...between(a, b), b.at]);
}
