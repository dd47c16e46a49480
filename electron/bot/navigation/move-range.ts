import type { Edge } from '#shared/battle/terms';
import { seededRng, shuffled } from '../rng';
import { NO_WAY, type DistanceField, type RouteGraph } from './route-graph';
import { apart, type Spot } from './spot';
import { isPassable, MoveSearch, type Blocked } from './move-search';

/** Where one move can end. */
export interface Reach {
  /** In no order, so that any run of them is a fair sample. */
  spots: Spot[];
  /** Those that go furthest towards an objective or an exit, which a sample must not miss. */
  towardsGoals: Spot[];
  /** A place off the table, if the move can leave it. */
  out: Spot | null;
}

/** A longer move is planned as one of so many cells. */
const MOST_CELLS = 30;
const MOST_GOALS = 6;

const unblocked: Blocked = () => false;

/** A base's moves at one movement rate. */
export class MoveRange {
  readonly allowance: number;
  private exitField: DistanceField | null = null;
  private readonly reaches = new Map<Spot, Reach>();

  constructor(
    readonly graph: RouteGraph,
    rate: number,
    readonly exits: readonly Edge[],
  ) {
    this.allowance = Math.min(rate, MOST_CELLS * graph.navGrid.spacing);
  }

  get toExits(): DistanceField {
    return (this.exitField ??= this.graph.toExits(this.exits));
  }

  /** Only what takes no account of other units is remembered. */
  from(start: Spot, blocked: Blocked | null = null): Reach {
    if (blocked) return this.search(start, blocked);
    let reach = this.reaches.get(start);
    if (!reach) {
      reach = this.search(start, null);
      this.reaches.set(start, reach);
      this.graph.navGrid.bytesUsed += 200 + 8 * reach.spots.length;
    }
    return reach;
  }

  private search(start: Spot, blocked: Blocked | null): Reach {
    const { graph, exits } = this;
    const fields = graph.navGrid.terrainIndex.objectives
      .map((_, objective) => graph.toObjective(objective))
      .sort((a, b) => graph.distance(a, start) - graph.distance(b, start))
      .slice(0, MOST_GOALS);
    if (exits.length > 0) fields.push(graph.toExits(exits));
    const moveSearch = new MoveSearch(graph, start, this.allowance, blocked);
    const spots = shuffled(
      [...moveSearch.spots, ...this.partSteps(start, blocked ?? unblocked)],
      seededRng(start.index),
    );
    const towardsGoals = new Set(fields.flatMap((field) => this.nearest(field, spots)));
    return { spots, towardsGoals: [...towardsGoals], out: moveSearch.routeOut(exits)?.at(-1) ?? null };
  }

  private nearest(field: DistanceField, spots: readonly Spot[]): Spot[] {
    const best: Spot[] = [];
    const lengths = [NO_WAY, NO_WAY, NO_WAY];
    for (const spot of spots) {
      const length = this.graph.distance(field, spot);
      if (length >= (lengths[2] ?? 0)) continue;
      const place = lengths.findIndex((other) => length < other);
      lengths.splice(place, 0, length);
      best.splice(place, 0, spot);
    }
    return best.slice(0, 3);
  }

  /** A unit too slow to be sure of the next spot goes part of the way to it. */
  private partSteps(start: Spot, blocked: Blocked): Spot[] {
    const { graph, allowance } = this;
    const { navGrid } = graph;
    if (allowance <= 0 || allowance >= 1.5 * navGrid.spacing) return [];
    return navGrid
      .around(start, 1)
      .filter((to) => apart(start, to) > allowance)
      .map((to) => {
        const share = allowance / apart(start, to);
        return navGrid.at(start.x + (to.x - start.x) * share, start.y + (to.y - start.y) * share);
      })
      .filter((to) => graph.fits(to) && isPassable(graph, [start, to], allowance, blocked));
  }
}

const moveRanges = new WeakMap<RouteGraph, Map<string, MoveRange>>();

export function moveRangeOf(graph: RouteGraph, rate: number, exits: readonly Edge[]): MoveRange {
  const known = moveRanges.get(graph) ?? new Map<string, MoveRange>();
  moveRanges.set(graph, known);
  const key = `${rate} ${exits.join()}`;
  const moveRange = known.get(key) ?? new MoveRange(graph, rate, exits);
  known.set(key, moveRange);
  return moveRange;
}
