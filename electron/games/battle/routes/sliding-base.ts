import { footprint, outerRadius, type Base } from '#shared/geometry/bases';
import { TOLERANCE } from '#shared/geometry/points';
import { edgesOf } from '#shared/geometry/polygons';

/** A straight line that a base may touch but not overlap. With a radius it is a round base, and both ends are its centre. */
export interface Barrier {
  ax: number;
  ay: number;
  bx: number;
  by: number;
  radius?: number;
}

/** A start, and a direction of length 1. */
export interface Ray {
  x: number;
  y: number;
  dx: number;
  dy: number;
}

/** A hair less than the rules forgive, so that whatever is clear here is clear there. */
const INSET = TOLERANCE - 1e-6;

function untilCircle({ x, y, dx, dy }: Ray, cx: number, cy: number, radius: number): number {
  const ahead = (cx - x) * dx + (cy - y) * dy;
  const outside = (cx - x) ** 2 + (cy - y) ** 2 - radius ** 2;
  if (outside < 0) return 0;
  return ahead > 0 && ahead ** 2 > outside ? ahead - Math.sqrt(ahead ** 2 - outside) : Infinity;
}

/** How far the ray goes before it comes within `radius` of the barrier. */
function untilNear(ray: Ray, { ax, ay, bx, by }: Barrier, radius: number): number {
  const atEnds = Math.min(untilCircle(ray, ax, ay, radius), untilCircle(ray, bx, by, radius));
  const length = Math.sqrt((bx - ax) ** 2 + (by - ay) ** 2);
  if (length === 0) return atEnds;
  const ex = (bx - ax) / length;
  const ey = (by - ay) / length;
  const aside = (ray.y - ay) * ex - (ray.x - ax) * ey;
  const closing = (ray.dy * ex - ray.dx * ey) * -Math.sign(aside);
  const gap = Math.abs(aside) - radius;
  if (gap > 0 && closing <= 0) return atEnds;
  const toSide = gap > 0 ? gap / closing : 0;
  const along = (ray.x + ray.dx * toSide - ax) * ex + (ray.y + ray.dy * toSide - ay) * ey;
  return along >= 0 && along <= length ? toSide : atEnds;
}

/** A base that moves without turning. It tells how far it can go, where the rules only tell whether a leg is clear. */
export class SlidingBase {
  readonly outerRadius: number;
  readonly #cos: number;
  readonly #sin: number;
  #enters = 0;
  #leaves = 0;

  constructor(
    readonly base: Base,
    readonly degrees: number,
  ) {
    this.outerRadius = outerRadius(base);
    this.#cos = Math.cos((degrees * Math.PI) / 180);
    this.#sin = Math.sin((degrees * Math.PI) / 180);
  }

  /** Half the width of the strip that it sweeps along the ray. */
  halfWidthAcross({ dx, dy }: Pick<Ray, 'dx' | 'dy'>): number {
    const { base } = this;
    if ('diameter' in base) return base.diameter / 2;
    return (
      (base.width / 2) * Math.abs(this.#sin * dx - this.#cos * dy) +
      (base.depth / 2) * Math.abs(this.#cos * dx + this.#sin * dy)
    );
  }

  /** How far its centre can follow the ray before it overlaps the barrier: 0 if it does already. */
  until(ray: Ray, barrier: Barrier): number {
    const { base } = this;
    const { ax, ay, bx, by, radius = 0 } = barrier;
    if ('diameter' in base) return untilNear(ray, barrier, base.diameter / 2 - INSET + radius);
    if (radius > 0) {
      const sides = edgesOf(footprint(base, [ax, ay, this.degrees], INSET).core);
      return Math.min(...sides.map(([a, b]) => untilNear(ray, { ax: a[0], ay: a[1], bx: b[0], by: b[1] }, radius)));
    }
    // A rectangle and a line overlap while they do so along both of the rectangle's sides and across the line.
    this.#enters = 0;
    this.#leaves = Infinity;
    const overlaps =
      this.#overlapsAlong(base, ray, barrier, this.#cos, this.#sin) &&
      this.#overlapsAlong(base, ray, barrier, -this.#sin, this.#cos) &&
      this.#overlapsAlong(base, ray, barrier, ay - by, bx - ax);
    return overlaps ? this.#enters : Infinity;
  }

  /** Narrows the stretch of the ray in which they overlap, and says whether any of it is left. */
  #overlapsAlong(base: { width: number; depth: number }, ray: Ray, line: Barrier, kx: number, ky: number): boolean {
    const half =
      (base.width / 2 - INSET) * Math.abs(this.#cos * kx + this.#sin * ky) +
      (base.depth / 2 - INSET) * Math.abs(this.#cos * ky - this.#sin * kx);
    const a = (line.ax - ray.x) * kx + (line.ay - ray.y) * ky;
    const b = (line.bx - ray.x) * kx + (line.by - ray.y) * ky;
    const low = Math.min(a, b) - half;
    const high = Math.max(a, b) + half;
    const speed = ray.dx * kx + ray.dy * ky;
    if (speed === 0) return low <= 0 && high >= 0;
    this.#enters = Math.max(this.#enters, (speed > 0 ? low : high) / speed);
    this.#leaves = Math.min(this.#leaves, (speed > 0 ? high : low) / speed);
    return this.#enters < this.#leaves;
  }
}
