import type { Edge } from '#shared/battle/terms';
import { seededRng, shuffled } from '../rng';
import { NO_WAY, type Field, type Network } from './network';
import { apart, type Spot } from './spot';
import { isPassable, Walk, type Blocked } from './walk';

/** Where one move can end. */
export interface Reach {
  /** In no order, so that any run of them is a fair sample. */
  spots: Spot[];
  /** Those that go furthest towards an objective or an exit, which a sample must not miss. */
  keen: Spot[];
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
  private exitField: Field | null = null;
  private readonly reaches = new Map<Spot, Reach>();

  constructor(
    readonly network: Network,
    rate: number,
    readonly exits: readonly Edge[],
  ) {
    this.allowance = Math.min(rate, MOST_CELLS * network.lattice.spacing);
  }

  get toExits(): Field {
    return (this.exitField ??= this.network.toExits(this.exits));
  }

  /** Only what takes no account of other units is remembered. */
  from(start: Spot, blocked: Blocked | null = null): Reach {
    if (blocked) return this.walked(start, blocked);
    let reach = this.reaches.get(start);
    if (!reach) {
      reach = this.walked(start, null);
      this.reaches.set(start, reach);
      this.network.lattice.spent += 200 + 8 * reach.spots.length;
    }
    return reach;
  }

  private walked(start: Spot, blocked: Blocked | null): Reach {
    const { network, exits } = this;
    const fields = network.lattice.terrainIndex.objectives
      .map((_, objective) => network.toObjective(objective))
      .sort((a, b) => network.distance(a, start) - network.distance(b, start))
      .slice(0, MOST_GOALS);
    if (exits.length > 0) fields.push(network.toExits(exits));
    const walk = new Walk(network, start, this.allowance, blocked);
    const spots = shuffled([...walk.spots, ...this.creeping(start, blocked ?? unblocked)], seededRng(start.index));
    const keen = new Set(fields.flatMap((field) => this.nearest(field, spots)));
    return { spots, keen: [...keen], out: walk.routeOut(exits)?.at(-1) ?? null };
  }

  private nearest(field: Field, spots: readonly Spot[]): Spot[] {
    const best: Spot[] = [];
    const lengths = [NO_WAY, NO_WAY, NO_WAY];
    for (const spot of spots) {
      const length = this.network.distance(field, spot);
      if (length >= (lengths[2] ?? 0)) continue;
      const place = lengths.findIndex((other) => length < other);
      lengths.splice(place, 0, length);
      best.splice(place, 0, spot);
    }
    return best.slice(0, 3);
  }

  /** A unit too slow to be sure of the next spot goes part of the way to it. */
  private creeping(start: Spot, blocked: Blocked): Spot[] {
    const { network, allowance } = this;
    const { lattice } = network;
    if (allowance <= 0 || allowance >= 1.5 * lattice.spacing) return [];
    return lattice
      .around(start, 1)
      .filter((to) => apart(start, to) > allowance)
      .map((to) => {
        const share = allowance / apart(start, to);
        return lattice.at(start.x + (to.x - start.x) * share, start.y + (to.y - start.y) * share);
      })
      .filter((to) => network.fits(to) && isPassable(network, [start, to], allowance, blocked));
  }
}

const moveRanges = new WeakMap<Network, Map<string, MoveRange>>();

export function moveRangeOf(network: Network, rate: number, exits: readonly Edge[]): MoveRange {
  const known = moveRanges.get(network) ?? new Map<string, MoveRange>();
  moveRanges.set(network, known);
  const key = `${rate} ${exits.join()}`;
  const moveRange = known.get(key) ?? new MoveRange(network, rate, exits);
  known.set(key, moveRange);
  return moveRange;
}
