import { boxAround, boxesMeet, centreOf, consecutive, distance, TOLERANCE } from './points';
import type { Box, Point, Pose } from './points';
import { convexHull, edgesOf, encloses, type Outline } from './polygons';
import { clearlyApart, gapBetween } from './segments';

/** What a unit stands on. A rectangle's width runs along x at 0°. */
export type Base = { width: number; depth: number } | { diameter: number };

/** Every point within `radius` of a polygon, which may be as little as a segment or a point. */
export interface Shape {
  core: Outline;
  radius: number;
}

/** The radius of the smallest circle about the centre that holds the base. */
export const outerRadius = (base: Base): number =>
  ('diameter' in base ? base.diameter : Math.hypot(base.width, base.depth)) / 2;

/** The ground that a base covers, less `inset` all round. */
export function footprint(base: Base, pose: Pose, inset = 0): Shape {
  if ('diameter' in base) return { core: [centreOf(pose)], radius: base.diameter / 2 - inset };
  const [x, y, degrees] = pose;
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  const corner = (dx: number, dy: number): Point => [x + dx * cos - dy * sin, y + dx * sin + dy * cos];
  const across = base.width / 2 - inset;
  const deep = base.depth / 2 - inset;
  return {
    core: [corner(-across, -deep), corner(across, -deep), corner(across, deep), corner(-across, deep)],
    radius: 0,
  };
}

export const extent = (shape: Shape): Box => boxAround(shape.core, shape.radius);

/** The ground that a base passes over between two poses, shrunk so that what it only touches does not meet it. */
export function sweep(base: Base, from: Pose, to: Pose, inset = TOLERANCE): Shape {
  const start = footprint(base, from, inset);
  const corners = [...start.core, ...footprint(base, to, inset).core];
  return { core: corners.length > 2 ? convexHull(corners) : corners, radius: start.radius };
}

const holdsCorner = (outer: Outline, inner: Outline): boolean =>
  outer.length > 2 && inner[0] !== undefined && encloses(outer, inner[0]);

/** A line through a corner crosses neither of its sides, and comes out at a gap of rounding error from both. */
const ROUNDING = 1e-10;

export function shapesMeet(a: Shape, b: Shape): boolean {
  if (!boxesMeet(boxAround(a.core, a.radius + TOLERANCE), extent(b))) return false;
  if (holdsCorner(a.core, b.core) || holdsCorner(b.core, a.core)) return true;
  const reach = a.radius + b.radius + ROUNDING;
  const others = edgesOf(b.core);
  return edgesOf(a.core).some((one) =>
    others.some((other) => !clearlyApart(one, other, reach) && gapBetween(one, other) <= reach),
  );
}

/** The furthest that any corner of the base travels through the poses; for a round base, its centre. */
export function travel(base: Base, poses: readonly Pose[]): number {
  const covered: number[] = [0];
  for (const [from, to] of consecutive(poses.map((pose) => footprint(base, pose).core))) {
    from.forEach((corner, index) => {
      covered[index] = (covered[index] ?? 0) + distance(corner, to[index] ?? corner);
    });
  }
  return Math.max(...covered);
}

/** Reads "4x2" as a rectangle, and "3" as a diameter. */
export function parseBase(text: string): Base | null {
  const sizes = text.split(/[x×]/i).map(Number);
  const [width, depth] = sizes;
  if (width === undefined || sizes.length > 2 || !sizes.every((size) => Number.isFinite(size) && size > 0)) return null;
  return depth === undefined ? { diameter: width } : { width, depth };
}

const CORNERS_OF_A_CIRCLE = 24;

/** A base's outline, for drawing. A round one is a polygon of many corners. */
export function outlineOf(base: Base, pose: Pose, inset = 0): Point[] {
  const { core, radius } = footprint(base, pose, inset);
  if (radius === 0) return [...core];
  return Array.from({ length: CORNERS_OF_A_CIRCLE }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / CORNERS_OF_A_CIRCLE;
    return [pose[0] + radius * Math.cos(angle), pose[1] + radius * Math.sin(angle)];
  });
}
