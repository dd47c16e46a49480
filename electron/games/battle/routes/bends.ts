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

  constructor(at: Point, { from, to }: Corner) {
    this.at = at;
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

const tidy = (length: number): number => Math.round(length * 1e4) / 1e4;

/** Where the tangents at both ends of the corner's arc meet, so that legs between bends stay outside the arc. */
function bendRound({ x, y, from, to, radius }: Corner): Point {
  const middle = (from + to) / 2;
  const out = radius / Math.cos((to - from) / 2);
  return [tidy(x + out * Math.cos(middle)), tidy(y + out * Math.sin(middle))];
}

/** Visits the parts of a corner's arc, none wider than `step`. */
function inSteps(corner: Corner, step: number, visit: (part: Corner) => void): void {
  const { x, y, from, to, radius } = corner;
  const parts = radius === 0 ? 1 : Math.ceil((to - from) / step - 1e-9);
  const width = (to - from) / parts;
  for (let part = 0; part < parts; part++)
    visit({ x, y, from: from + part * width, to: from + (part + 1) * width, radius });
}

/** Every bend round the obstacles at which the unit's base fits, and which `isWanted` accepts. */
export function bendsOf(obstacles: Obstacles, isWanted: (at: Point) => boolean): Bend[] {
  const bends: Bend[] = [];
  const fit = (corner: Corner, halvings = 0): void => {
    const at = bendRound(corner);
    if (!obstacles.overlapAt(at[0], at[1])) {
      if (isWanted(at)) bends.push(new Bend(at, corner));
      return;
    }
    const { x, y, from, to, radius } = corner;
    const middle = (from + to) / 2;
    if (radius === 0 || halvings === MOST_HALVINGS) return;
    if (obstacles.overlapAt(x + radius * Math.cos(middle), y + radius * Math.sin(middle))) return;
    inSteps(corner, middle - from, (half) => fit(half, halvings + 1));
  };

  const own = footprint(obstacles.mover.base, [0, 0, obstacles.mover.degrees]);
  const ownCorners = cornersOf(edgesOf(own.core), own.radius);
  for (const corner of obstacles.corners) {
    for (const each of ownCorners) {
      const around = cornerAround(corner, each);
      if (around) inSteps(around, ARC_STEP, fit);
    }
  }
  for (const corner of obstacles.roughCorners) inSteps(corner, QUARTER_TURN, (step) => fit(step, MOST_HALVINGS));
  return bends;
}
