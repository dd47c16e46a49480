import FlatQueue from 'flatqueue';
import type { Battle, Piece, Unit } from '#shared/battle/model';
import { centreOf, distance, TOLERANCE, type Point, type Pose } from '#shared/geometry/points';
import { crossings } from '#shared/geometry/polygons';
import { allowanceOf, hasLeft, isWayClear, lengthOf, overhangsClosedEdge } from '../rules/move';
import { bendsOf, type Bend } from './bends';
import { Obstacles } from './obstacles';

/** A place that the unit can get to, with the shortest way there. */
export interface Branch {
  at: Point;
  /** Null at the start. */
  bend: Bend | null;
  parent: Branch | null;
  /** From the start of the tree. */
  length: number;
  /** The rough pieces that it has entered or left. */
  crossed: readonly Piece[];
  /** Whether a shortest route can go on from here in any direction, and not only round the bend. */
  isOpen: boolean;
}

/** A start or a destination this near to a bend may lie between the bend and its arc, where no line only brushes it. */
const NEAR_CM = 1;

/**
 * The shortest routes from the end of a path to every bend within the rest of the unit's allowance, by Dijkstra's search.
 * Whether a rough piece has been crossed follows from where the unit stands, so one route to each bend is enough.
 */
export class RouteTree {
  /** What is left of the allowance. */
  readonly range: number;
  readonly branches: Branch[] = [];
  readonly obstacles: Obstacles;
  readonly #degrees: number;

  constructor(battle: Battle, unit: Unit, before: readonly Pose[]) {
    const start = before.at(-1) ?? unit.at;
    const at = centreOf(start);
    this.#degrees = start[2];
    this.range = Math.max(0, allowanceOf(battle, unit) - lengthOf(unit, before));
    this.obstacles = new Obstacles(battle, unit, start[2], at, this.range);
    if (!isWayClear(battle, unit, [...before, start])) return;
    const centres = [unit.at, ...before].map(centreOf);
    const crossed = this.obstacles.rough.filter(({ outline }) => crossings(outline, centres).length > 0);
    const mayPass = (place: Point): boolean => {
      const pose = this.#poseAt(place);
      return (
        distance(at, place) <= this.range && !overhangsClosedEdge(battle, unit, pose) && !hasLeft(battle, unit, pose)
      );
    };
    this.#grow({ at, bend: null, parent: null, length: 0, crossed, isOpen: true }, bendsOf(this.obstacles, mayPass));
  }

  /** The poses of the shortest route whose bends are all within range, or null. Its last leg may end out of range. */
  routeTo(end: Point): Pose[] | null {
    const last = this.branches
      .filter((branch) => mayLeave(branch, end) || distance(branch.at, end) < NEAR_CM)
      .map((branch) => ({ branch, length: branch.length + distance(branch.at, end) }))
      .sort((a, b) => a.length - b.length)
      .find(({ branch }) => this.#isClear(branch, end))?.branch;
    if (!last) return null;
    const places = [end];
    for (let branch = last; branch.parent; branch = branch.parent) places.unshift(branch.at);
    return places.map((place) => this.#poseAt(place));
  }

  #poseAt([x, y]: Point): Pose {
    return [x, y, this.#degrees];
  }

  #isClear({ at, crossed }: Branch, end: Point): boolean {
    const length = distance(at, end);
    if (length === 0) return true;
    const ray = { x: at[0], y: at[1], dx: (end[0] - at[0]) / length, dy: (end[1] - at[1]) / length };
    return this.obstacles.freeLength(ray, length, crossed) === length;
  }

  /** A leg is tested only once it is the shortest on offer, which most never are. */
  #grow(root: Branch, bends: Bend[]): void {
    const waiting = new Set(bends);
    const legs = new FlatQueue<{ parent: Branch; bend: Bend; length: number }>();
    const add = (parent: Branch): void => {
      this.branches.push(parent);
      const [x, y] = parent.at;
      for (const bend of waiting) {
        const dx = bend.at[0] - x;
        const dy = bend.at[1] - y;
        const isBrushed = bend.isBrushedBy(dx, dy);
        if (!isBrushed && parent !== root) continue;
        const leg = Math.sqrt(dx * dx + dy * dy);
        const length = parent.length + leg;
        if (length > this.range + TOLERANCE || !(isBrushed || leg < NEAR_CM) || !mayLeave(parent, bend.at)) continue;
        legs.push({ parent, bend, length }, length);
      }
    };
    add(root);
    for (let leg = legs.pop(); leg; leg = legs.pop()) {
      const { parent, bend, length } = leg;
      if (!waiting.has(bend) || !this.#isClear(parent, bend.at)) continue;
      waiting.delete(bend);
      const crossed = this.obstacles.rough.filter(
        (piece) => parent.crossed.includes(piece) || crossings(piece.outline, [parent.at, bend.at]).length > 0,
      );
      const isOpen = parent.isOpen && length - parent.length < NEAR_CM && length < NEAR_CM;
      add({ at: bend.at, bend, parent, length, crossed, isOpen });
    }
  }
}

/** Whether a shortest route could go on from the branch straight to the place. */
function mayLeave({ at, bend, parent, isOpen }: Branch, to: Point): boolean {
  if (isOpen || !bend || !parent) return true;
  const dx = to[0] - at[0];
  const dy = to[1] - at[1];
  return bend.isBrushedBy(dx, dy) && dx * (at[0] - parent.at[0]) + dy * (at[1] - parent.at[1]) >= -1e-6;
}
