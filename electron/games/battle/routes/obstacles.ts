import type { Battle, Piece, Unit, Wall } from '#shared/battle/model';
import { footprint } from '#shared/geometry/bases';
import { BoxIndex } from '#shared/geometry/box-index';
import { boxAround, type Box, type Point, type Segment } from '#shared/geometry/points';
import { crossings, edgesOf } from '#shared/geometry/polygons';
import { bordersOf } from '../ground/borders';
import { piecesNear } from '../ground/pieces';
import { wallBorders } from '../ground/walls';
import { knownEnemiesOf } from '../rules/move';
import { cornersOf, type Corner } from './corners';
import { SlidingBase, type Barrier, type Ray } from './sliding-base';

/** A ray is followed this far at a time, so that it stops at the first thing in its way. */
const STRIDE_CM = 4;

/** A centre on the outline of rough ground is in it, so routes keep this far off. */
const ROUGH_MARGIN_CM = 0.005;

const wallCorners = new WeakMap<readonly Wall[], BoxIndex<Corner>>();

function cornersOfWalls(walls: readonly Wall[], box: Box): Corner[] {
  const index =
    wallCorners.get(walls) ??
    new BoxIndex(cornersOf(wallBorders(walls).items.map(({ segment }) => segment)), ({ x, y }) => boxAround([[x, y]]));
  wallCorners.set(walls, index);
  return index.within(box);
}

const barrierOf = ([[ax, ay], [bx, by]]: Segment, radius: number): Barrier => ({ ax, ay, bx, by, radius });

const boxOf = ({ ax, ay, bx, by, radius }: Barrier): Box =>
  boxAround(
    [
      [ax, ay],
      [bx, by],
    ],
    radius,
  );

/** Whether the barrier lies wholly to one side of the strip along a ray. Most of those near a ray do. */
function isBeside({ x, y, dx, dy }: Ray, halfWidth: number, { ax, ay, bx, by, radius = 0 }: Barrier): boolean {
  const one = (ay - y) * dx - (ax - x) * dy;
  const other = (by - y) * dx - (bx - x) * dy;
  const clear = halfWidth + radius;
  return (one > clear && other > clear) || (one < -clear && other < -clear);
}

/** What is in a unit's way within some distance of a place, while it keeps one heading. */
export class Obstacles {
  readonly mover: SlidingBase;
  readonly rough: readonly Piece[];
  /** Those that a route within the range could bend round. */
  readonly corners: readonly Corner[];
  readonly roughCorners: readonly Corner[];
  /** Neighbouring places tend to overlap the same barrier, so it is tried first. */
  #lastOverlapped: Barrier | null = null;
  /** Of the upright box round the base. */
  readonly #halfSize: Point;
  readonly #barriers: readonly BoxIndex<Barrier>[];

  constructor(battle: Battle, unit: Unit, degrees: number, centre: Point, range: number) {
    const { table } = battle;
    this.mover = new SlidingBase(unit.profile.base, degrees);
    this.#halfSize = [this.mover.halfWidthAcross({ dx: 0, dy: 1 }), this.mover.halfWidthAcross({ dx: 1, dy: 0 })];
    // Twice the range, so that a route which is somewhat too long is still found clear.
    const box = boxAround([centre], 2 * range + this.mover.outerRadius);
    // A bend stands a little outside the arc round its corner.
    const furthest = range + 1.1 * this.mover.outerRadius;
    const pieces = piecesNear(table, box);
    const impassable = pieces.filter(({ going }) => going === 'impassable');
    const enemies = knownEnemiesOf(battle, unit).map(({ profile, at }) => footprint(profile.base, at));
    this.rough = pieces.filter(({ going }) => going === 'rough');
    const isInRange = ({ x, y, radius }: Corner): boolean =>
      (x - centre[0]) ** 2 + (y - centre[1]) ** 2 <= (furthest + 1.1 * radius) ** 2;
    const nearby = piecesNear(table, boxAround([centre], furthest));
    const cornersOfPieces = (kind: Piece['going'], margin: number): Corner[] =>
      nearby.flatMap(({ going, outline }) => (going === kind ? cornersOf(edgesOf(outline), margin) : []));
    this.corners = [
      ...cornersOfWalls(table.walls, boxAround([centre], furthest)),
      ...cornersOfPieces('impassable', 0),
      ...enemies.flatMap(({ core, radius }) => cornersOf(edgesOf(core), radius)),
    ].filter(isInRange);
    this.roughCorners = cornersOfPieces('rough', ROUGH_MARGIN_CM).filter(isInRange);
    const others = [
      ...impassable.flatMap(bordersOf),
      ...enemies.flatMap(({ core, radius }) => edgesOf(core).map((edge) => barrierOf(edge, radius))),
    ];
    this.#barriers = [new BoxIndex<Barrier>(others, boxOf), wallBorders(table.walls)];
  }

  /** Whether the base overlaps a wall or the edge of something else with its centre here. */
  overlapAt(x: number, y: number): boolean {
    const ray = { x, y, dx: 1, dy: 0 };
    const overlaps = (barrier: Barrier): boolean => {
      if (this.mover.until(ray, barrier) > 0) return false;
      this.#lastOverlapped = barrier;
      return true;
    };
    if (this.#lastOverlapped && overlaps(this.#lastOverlapped)) return true;
    const [across, down] = this.#halfSize;
    const box = { left: x - across, top: y - down, right: x + across, bottom: y + down };
    return this.#barriers.some((index) => index.some(box, overlaps));
  }

  /** How far along the ray the unit can go, up to `most`. `crossed` are the rough pieces that it has entered or left. */
  freeLength(ray: Ray, most: number, crossed: readonly Piece[]): number {
    const { x, y, dx, dy } = ray;
    const { mover } = this;
    let free = most;
    const halfWidth = mover.halfWidthAcross(ray);
    const shorten = (barrier: Barrier): boolean => {
      if (isBeside(ray, halfWidth, barrier)) return false;
      free = Math.min(free, mover.until(ray, barrier));
      return free === 0;
    };
    for (let done = 0; done < free; done += STRIDE_CM) {
      const half = Math.min(STRIDE_CM, free - done) / 2;
      const across = Math.abs(dx) * half + this.#halfSize[0];
      const down = Math.abs(dy) * half + this.#halfSize[1];
      const middleX = x + dx * (done + half);
      const middleY = y + dy * (done + half);
      const box = { left: middleX - across, top: middleY - down, right: middleX + across, bottom: middleY + down };
      for (const index of this.#barriers) index.some(box, shorten);
    }
    for (const piece of this.rough) {
      const leg: Segment = [
        [x, y],
        [x + dx * free, y + dy * free],
      ];
      const forbidden = crossings(piece.outline, leg)[crossed.includes(piece) ? 0 : 1];
      if (forbidden) free = Math.min(free, (forbidden[0] - x) * dx + (forbidden[1] - y) * dy - 1e-6);
    }
    return Math.max(0, free);
  }
}
