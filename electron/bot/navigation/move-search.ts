import FlatQueue from 'flatqueue';
import type { Edge } from '#shared/battle/terms';
import { STEPS } from './nav-grid';
import type { RouteGraph } from './route-graph';
import { apart, OFF_GRID, type Spot } from './spot';
import { TOO_ROUGH } from './terrain-index';

/** Whether something that is not terrain stops a base between two spots. */
export type Blocked = (from: Spot, to: Spot) => boolean;

const START = -1;

const queue = new FlatQueue<number>();
let lengths = new Float64Array(0);
let crossed = new Int32Array(0);
let cameFrom = new Int32Array(0);
/** Twice the number of the last walk that came to each spot, and one more once that walk has finished with it. */
let marks = new Int32Array(0);
let searches = 0;

/** Every spot that a base can get to in one move. Walks share their working space: use one before starting the next. */
export class MoveSearch {
  /** Nearest first. */
  readonly spots: Spot[] = [];
  private readonly mark = 2 * ++searches;

  constructor(
    private readonly graph: RouteGraph,
    private readonly start: Spot,
    private readonly allowance: number,
    private readonly blocked: Blocked | null = null,
    /** If only this spot is wanted, the walk leaves out those from which it is too far. */
    goal: Spot | null = null,
  ) {
    const { navGrid } = graph;
    const { spots, offsets } = navGrid;
    if (marks.length < spots.length) {
      lengths = new Float64Array(spots.length);
      crossed = new Int32Array(spots.length);
      cameFrom = new Int32Array(spots.length);
      marks = new Int32Array(spots.length);
    }
    if (start.index === OFF_GRID) {
      for (const { to, length, rough } of graph.linksFrom(start)) {
        if (length <= allowance && !blocked?.(start, to)) this.visit(to, START, length, rough);
      }
    } else this.visit(start, START, 0, 0);

    for (let index = queue.pop(); index !== undefined; index = queue.pop()) {
      const spot = spots[index];
      if (!spot || marks[index] !== this.mark) continue;
      marks[index] = this.mark + 1;
      if (spot !== start) this.spots.push(spot);
      if (spot === goal) break;
      const steps = graph.stepsFrom(spot);
      const sofar = lengths[index] ?? 0;
      const behind = crossed[index] ?? 0;
      for (let step = 0; step < STEPS.length; step++) {
        const length = sofar + (navGrid.lengths[index * STEPS.length + step] ?? 0);
        if (length > allowance || !(steps & (1 << step))) continue;
        const next = index + (offsets[step] ?? 0);
        if ((marks[next] ?? 0) >= this.mark && (lengths[next] ?? 0) <= length + 1e-9) continue;
        const to = spots[next];
        if (!to || (goal && length + apart(to, goal) > allowance + 1e-6)) continue;
        const rough = navGrid.roughOn(spot, step, to);
        if (!(rough & behind) && !blocked?.(spot, to)) this.visit(to, index, length, rough | behind);
      }
    }
    queue.clear();
  }

  /** The corners of the way to a spot, which comes last; null if it is out of reach. */
  routeTo(end: Spot): Spot[] | null {
    if (end.index === OFF_GRID || (marks[end.index] ?? 0) < this.mark) return null;
    const route: Spot[] = [];
    for (let at = end.index; at !== START; at = cameFrom[at] ?? START) {
      const spot = this.graph.navGrid.spots[at];
      if (spot && spot !== this.start) route.unshift(spot);
    }
    return route;
  }

  /** The shortest way off the table, if one move is enough. */
  routeOut(exits: readonly Edge[]): Spot[] | null {
    let best: { from: Spot; to: Spot; length: number } | null = null;
    for (const from of exits.length > 0 ? [this.start, ...this.spots] : []) {
      const way = this.graph.wayOut(from, exits);
      if (!way) continue;
      const length = way.length + (from === this.start ? 0 : (lengths[from.index] ?? 0));
      const twice = from !== this.start && way.rough & (crossed[from.index] ?? 0);
      if (twice || length > (best?.length ?? this.allowance) || this.blocked?.(from, way.to)) continue;
      best = { from, to: way.to, length };
    }
    return best && [...(this.routeTo(best.from) ?? []), best.to];
  }

  private visit({ index }: Spot, from: number, length: number, rough: number): void {
    marks[index] = this.mark;
    lengths[index] = length;
    crossed[index] = rough;
    cameFrom[index] = from;
    queue.push(index, length);
  }
}

/** Whether the base can take the route in one move. */
export function isPassable(graph: RouteGraph, route: readonly Spot[], allowance: number, blocked: Blocked): boolean {
  const { terrainIndex } = graph.navGrid;
  let behind = 0;
  let length = 0;
  return route.every((to, index) => {
    const from = route[index - 1];
    if (!from) return true;
    length += apart(from, to);
    if (length > allowance + 1e-6 || blocked(from, to) || !graph.collider.slides(terrainIndex, from, to)) return false;
    const rough = terrainIndex.roughBetween(from, to);
    if (rough === TOO_ROUGH || rough & behind) return false;
    behind |= rough;
    return true;
  });
}

/** The route, which begins at its start, without the corners that it does not need. */
export function straightened(graph: RouteGraph, route: readonly Spot[], allowance: number, blocked: Blocked): Spot[] {
  let kept = [...route];
  for (let corner = 1; corner < kept.length - 1;) {
    const cut = kept.toSpliced(corner, 1);
    if (isPassable(graph, cut, allowance, blocked)) kept = cut;
    else corner++;
  }
  return kept;
}
