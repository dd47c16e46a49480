import { clamp } from '../clamp';

/** Centimetres from the table's north-west corner: x runs east, y south. */
export type Point = readonly [x: number, y: number];

/** A place and a heading, in degrees clockwise. */
export type Pose = readonly [x: number, y: number, degrees: number];

export type Segment = readonly [Point, Point];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Lengths that differ by 0.001 cm or less are equal. The excess absorbs floating-point error at exactly 0.001. */
export const TOLERANCE = 0.001 + 1e-9;

export const centreOf = (pose: Pose): Point => [pose[0], pose[1]];

export const distance = (a: Point | Pose, b: Point | Pose): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

export const between = (a: Point | Pose, b: Point | Pose, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** The nearest spot on a table, to the millimetre. */
export function spotOn({ width, height }: { width: number; height: number }, [x, y]: Point): Point {
  const within = (length: number, most: number): number => Math.round(clamp(length, 0, most) * 10) / 10;
  return [within(x, width), within(y, height)];
}

/** The same heading, from 0 up to but not including 360. */
export const normalDegrees = (degrees: number): number => (degrees > 0 ? degrees % 360 : ((degrees % 360) + 360) % 360);

export const normalPose = ([x, y, degrees]: Pose): Pose => [x, y, normalDegrees(degrees)];

export function boxAround(points: readonly Point[], margin = 0): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const point of points) {
    left = Math.min(left, point[0]);
    top = Math.min(top, point[1]);
    right = Math.max(right, point[0]);
    bottom = Math.max(bottom, point[1]);
  }
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** The least box that holds them all. With none, it is inside out, and meets nothing. */
export const boxOver = (boxes: readonly Box[], margin = 0): Box => ({
  left: Math.min(...boxes.map(({ left }) => left)) - margin,
  top: Math.min(...boxes.map(({ top }) => top)) - margin,
  right: Math.max(...boxes.map(({ right }) => right)) + margin,
  bottom: Math.max(...boxes.map(({ bottom }) => bottom)) + margin,
});

/** The whole of a table or a view, whose top left corner is the origin. */
export const wholeBox = ({ width, height }: { width: number; height: number }): Box => ({
  left: 0,
  top: 0,
  right: width,
  bottom: height,
});

export const boxCentre = ({ left, top, right, bottom }: Box): Point => [(left + right) / 2, (top + bottom) / 2];

export const boxesMeet = (a: Box, b: Box): boolean =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

/** The box that two have in common. It is inside out if they do not meet. */
export const intersectionOf = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

/** The area that two boxes have in common. */
export const overlapOf = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/** Each item with the one after it. */
export function consecutive<T>(items: readonly T[]): [T, T][] {
  const pairs: [T, T][] = [];
  items.reduce<T | undefined>((previous, item) => {
    if (previous !== undefined) pairs.push([previous, item]);
    return item;
  }, undefined);
  return pairs;
}

export const pathLength = (path: readonly (Point | Pose)[]): number =>
  consecutive(path).reduce((sum, leg) => sum + distance(...leg), 0);
