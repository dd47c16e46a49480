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

/** What is in a unit's way within some distance of a place, while it keeps one heading. */
export class Obstacles {
  readonly mover: SlidingBase;
  readonly rough: readonly Piece[];
  readonly corners: readonly Corner[];
  readonly #barriers: readonly BoxIndex<Barrier>[];

  constructor(battle: Battle, unit: Unit, degrees: number, centre: Point, range: number) {
    const { table } = battle;
    this.mover = new SlidingBase(unit.profile.base, degrees);
    const box = boxAround([centre], range + this.mover.outerRadius);
    const pieces = piecesNear(table, box);
    const impassable = pieces.filter(({ going }) => going === 'impassable');
    const enemies = knownEnemiesOf(battle, unit).map(({ profile, at }) => footprint(profile.base, at));
    this.rough = pieces.filter(({ going }) => going === 'rough');
    this.corners = [
      ...cornersOfWalls(table.walls, box),
      ...impassable.flatMap(({ outline }) => cornersOf(edgesOf(outline))),
      ...enemies.flatMap(({ core, radius }) => cornersOf(edgesOf(core), radius)),
    ];
    const others = [
      ...impassable.flatMap(bordersOf),
      ...enemies.flatMap(({ core, radius }) => edgesOf(core).map((edge) => barrierOf(edge, radius))),
    ];
    this.#barriers = [new BoxIndex<Barrier>(others, boxOf), wallBorders(table.walls)];
  }

  /** Whether the base overlaps a wall or the edge of something else with its centre here. */
  overlapAt(x: number, y: number): boolean {
    const ray = { x, y, dx: 1, dy: 0 };
    const box = boxAround([[x, y]], this.mover.outerRadius);
    return this.#barriers.some((index) => index.some(box, (barrier) => this.mover.until(ray, barrier) === 0));
  }

  /** How far along the ray the unit can go, up to `most`. `crossed` are the rough pieces that it has entered or left. */
  freeLength(ray: Ray, most: number, crossed: readonly Piece[]): number {
    const { x, y, dx, dy } = ray;
    const { mover } = this;
    let free = most;
    const shorten = (barrier: Barrier): boolean => {
      free = Math.min(free, mover.until(ray, barrier));
      return free === 0;
    };
    const across = (Math.abs(dx) * STRIDE_CM) / 2 + mover.outerRadius;
    const down = (Math.abs(dy) * STRIDE_CM) / 2 + mover.outerRadius;
    for (let done = 0; done < free; done += STRIDE_CM) {
      const middleX = x + dx * (done + STRIDE_CM / 2);
      const middleY = y + dy * (done + STRIDE_CM / 2);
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
