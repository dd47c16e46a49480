import { footprint } from '#shared/geometry/bases';
import type { Point } from '#shared/geometry/points';
import { edgesOf } from '#shared/geometry/polygons';
import { cornerAround, cornersOf, QUARTER_TURN, type Corner } from './corners';
import type { Obstacles } from './obstacles';

/** A place where a shortest route may change direction. It faces away from its obstacle, from `from` to `to`. */
export class Bend {
  readonly at: Point;
  readonly from: number;
  readonly to: number;
  readonly #first: Point;
  readonly #last: Point;

  /** It stands where the tangents at both ends of the corner's arc meet, so legs between bends stay outside the arc. */
  constructor({ x, y, from, to, radius }: Corner) {
    const middle = (from + to) / 2;
    const out = radius / Math.cos((to - from) / 2);
    const tidy = (length: number): number => Math.round(length * 1e4) / 1e4;
    this.at = [tidy(x + out * Math.cos(middle)), tidy(y + out * Math.sin(middle))];
    this.from = from;
    this.to = to;
    this.#first = [Math.cos(from), Math.sin(from)];
    this.#last = [Math.cos(to), Math.sin(to)];
  }

  /** Whether a line in this direction only brushes the obstacle here. No other can be part of a shortest route. */
  isBrushedBy(dx: number, dy: number): boolean {
    const first = dx * this.#first[0] + dy * this.#first[1];
    const last = dx * this.#last[0] + dy * this.#last[1];
    // The slack is half a degree, and three times what rounding may move a bend by.
    return first * last <= 0 || Math.min(first * first, last * last) <= 1e-4 * (dx * dx + dy * dy) + 1e-7;
  }
}

/** Going round an arc in steps of 15° is 0.6% longer than the arc. */
const ARC_STEP = Math.PI / 12;
/** In a tight gap, steps are halved until a bend stands within the rules' tolerance of its arc. */
const MOST_HALVINGS = 3;
/** A centre on the outline of rough ground is in it, so routes keep this far off. */
const ROUGH_MARGIN_CM = 0.005;

function split(corner: Corner, parts: number): Corner[] {
  const step = (corner.to - corner.from) / parts;
  return Array.from({ length: parts }, (_, part) => {
    const from = corner.from + part * step;
    return { ...corner, from, to: from + step };
  });
}

const inSteps = (corner: Corner, step: number): Corner[] =>
  corner.radius === 0 ? [corner] : split(corner, Math.ceil((corner.to - corner.from) / step - 1e-9));

/** Every bend round the obstacles at which the unit's base fits, and which `isWanted` accepts. */
export function bendsOf(obstacles: Obstacles, isWanted: (at: Point) => boolean): Bend[] {
  const fitting = (corner: Corner, halvings = 0): Bend[] => {
    const bend = new Bend(corner);
    if (!isWanted(bend.at)) return [];
    if (!obstacles.overlapAt(...bend.at)) return [bend];
    const { x, y, from, to, radius } = corner;
    const middle = (from + to) / 2;
    if (radius === 0 || halvings === MOST_HALVINGS) return [];
    if (obstacles.overlapAt(x + radius * Math.cos(middle), y + radius * Math.sin(middle))) return [];
    return split(corner, 2).flatMap((half) => fitting(half, halvings + 1));
  };

  const own = footprint(obstacles.mover.base, [0, 0, obstacles.mover.degrees]);
  const ownCorners = cornersOf(edgesOf(own.core), own.radius);
  const solid = obstacles.corners
    .flatMap((corner) => ownCorners.flatMap((each) => cornerAround(corner, each)))
    .flatMap((corner) => inSteps(corner, ARC_STEP));
  const rough = obstacles.rough
    .flatMap(({ outline }) => cornersOf(edgesOf(outline), ROUGH_MARGIN_CM))
    .flatMap((corner) => inSteps(corner, QUARTER_TURN));
  return [...solid.flatMap((step) => fitting(step)), ...rough.flatMap((step) => fitting(step, MOST_HALVINGS))];
}
