import type { Edge } from '#shared/battle/terms';
import type { Base } from '#shared/geometry/bases';
import { Hull } from './hull';
import { HIDDEN, SEEN, STEPS, type Lattice } from './lattice';
import { Queue } from './queue';
import { apart, OFF_LATTICE, type Spot } from './spot';
import { TOO_ROUGH } from './terrain-index';

/** How far it is from each spot of the lattice to a goal, round whatever is in the way. */
export type Field = Float32Array;

/** A field's value where there is no way to the goal. */
export const NO_WAY = 10_000;

/** The edge of rough ground often ends a move early, which costs about this much. */
const ROUGH_CM = 3;
/** A hunter makes for anywhere this near to its quarry, and in sight of it. */
const CLOSE_CM = 8;
const UNKNOWN = -1;

interface Link {
  to: Spot;
  length: number;
  rough: number;
}

const queue = new Queue();

/** Where one base can go on a table, and how far it is to its goals. */
export class Network {
  /** For each spot, a bit for each step that the base can take from it. */
  private readonly open: Int32Array;
  /** Likewise for the steps that enter or leave rough ground. */
  private readonly roughSteps: Uint16Array;
  /** The lattice's spots that the base fits on. */
  private footholds: Spot[] | null = null;
  private readonly strayLinks = new Map<Spot, Link[]>();
  private readonly objectiveFields: Field[] = [];
  private readonly huntFields = new Map<Spot, Field>();
  private readonly exitFields = new Map<string, Field>();

  constructor(
    readonly lattice: Lattice,
    readonly hull: Hull,
  ) {
    this.open = new Int32Array(lattice.spots.length).fill(UNKNOWN);
    this.roughSteps = new Uint16Array(lattice.spots.length);
  }

  fits(spot: Spot): boolean {
    return this.hull.isOn(this.lattice.table, spot) && this.hull.slides(this.lattice.terrainIndex, spot, spot);
  }

  stepsFrom(spot: Spot): number {
    const known = this.open[spot.index] ?? 0;
    if (known !== UNKNOWN) return known;
    const { lattice, hull } = this;
    let bits = 0;
    let roughBits = 0;
    for (let step = 0; step < STEPS.length; step++) {
      const to = lattice.neighbour(spot, step);
      if (!to || !hull.isOn(lattice.table, to) || !hull.slides(lattice.terrainIndex, spot, to)) continue;
      const rough = lattice.roughOn(spot, step, to);
      if (rough !== TOO_ROUGH) bits |= 1 << step;
      if (rough !== 0) roughBits |= 1 << step;
    }
    this.roughSteps[spot.index] = roughBits;
    return (this.open[spot.index] = bits);
  }

  /** The ways on to the lattice from a spot that is off it. */
  linksFrom(stray: Spot): Link[] {
    let links = this.strayLinks.get(stray);
    if (!links) {
      const { lattice, hull } = this;
      links = lattice
        .around(stray, 2)
        .filter((to) => hull.isOn(lattice.table, to) && hull.slides(lattice.terrainIndex, stray, to))
        .map((to) => ({ to, length: apart(stray, to), rough: lattice.terrainIndex.roughBetween(stray, to) }))
        .filter(({ rough }) => rough !== TOO_ROUGH);
      this.strayLinks.set(stray, links);
      lattice.spent += 1500;
    }
    return links;
  }

  distance(field: Field, spot: Spot): number {
    if (spot.index !== OFF_LATTICE) return field[spot.index] ?? NO_WAY;
    let least = NO_WAY;
    for (const { to, length } of this.linksFrom(spot)) least = Math.min(least, (field[to.index] ?? NO_WAY) + length);
    return least;
  }

  toObjective(objective: number): Field {
    return (this.objectiveFields[objective] ??= this.flood((spot) =>
      spot.objectives.includes(objective) ? 0 : NO_WAY,
    ));
  }

  /** The way to a unit that stands at the spot. Spots near each other share a field. */
  toQuarry(spot: Spot): Field {
    let field = this.huntFields.get(spot);
    if (!field) {
      const { lattice } = this;
      const isLandmark = ({ index }: Spot): boolean =>
        (index % lattice.columns) % 5 === 2 && Math.floor(index / lattice.columns) % 5 === 2;
      const marks = lattice.around(spot, 5).filter((near) => isLandmark(near) && lattice.sight(spot, near) === SEEN);
      const [mark = spot] = marks.sort((a, b) => apart(a, spot) - apart(b, spot));
      field = this.huntFields.get(mark) ?? this.hunt(mark);
      this.huntFields.set(mark, field).set(spot, field);
    }
    return field;
  }

  toExits(exits: readonly Edge[]): Field {
    const key = exits.join();
    let field = this.exitFields.get(key);
    if (!field) {
      field = this.flood((spot) => this.wayOut(spot, exits)?.length ?? NO_WAY);
      this.exitFields.set(key, field);
    }
    return field;
  }

  /** The straight line off the table from a spot beside one of the edges. */
  wayOut(from: Spot, exits: readonly Edge[]): Link | null {
    const { table, terrainIndex, spacing } = this.lattice;
    const { across, down, radius } = this.hull;
    let best: Link | null = null;
    for (const edge of exits) {
      const x = edge === 'west' ? -across : edge === 'east' ? table.width + across : from.x;
      const y = edge === 'north' ? -down : edge === 'south' ? table.height + down : from.y;
      const length = Math.abs(x - from.x) + Math.abs(y - from.y);
      if (length > 2 * radius + 1.5 * spacing || (best && length >= best.length)) continue;
      const to = this.lattice.at(x, y);
      const rough = terrainIndex.roughBetween(from, to);
      if (rough !== TOO_ROUGH && this.hull.slides(terrainIndex, from, to)) best = { to, length, rough };
    }
    return best;
  }

  private hunt(quarry: Spot): Field {
    const { lattice } = this;
    const near = this.flood(
      (spot) =>
        apart(spot, quarry) <= CLOSE_CM && lattice.sight(quarry, spot) !== HIDDEN ? apart(spot, quarry) : NO_WAY,
      lattice.around(quarry, Math.ceil(CLOSE_CM / lattice.spacing) + 1),
    );
    this.footholds ??= lattice.spots.filter((spot) => this.fits(spot));
    const cutOff = this.footholds.filter(
      (spot) => near[spot.index] === NO_WAY && lattice.sight(quarry, spot) !== HIDDEN,
    );
    if (cutOff.length === 0) return near;
    // From across a river, anywhere in sight will do.
    const far = this.flood((spot) => apart(spot, quarry), cutOff);
    return near.map((length, index) => Math.min(length, far[index] ?? NO_WAY));
  }

  private flood(start: (spot: Spot) => number, among = this.lattice.spots): Field {
    const { lattice } = this;
    const { spots, offsets, lengths } = lattice;
    const field = new Float32Array(spots.length).fill(NO_WAY);
    const done = new Uint8Array(spots.length);
    lattice.spent += field.byteLength;
    for (const spot of among) {
      const length = start(spot);
      if (length < NO_WAY && this.fits(spot)) queue.add(spot.index, (field[spot.index] = length));
    }
    while (queue.size > 0) {
      const index = queue.take();
      const spot = spots[index];
      if (!spot || done[index]) continue;
      done[index] = 1;
      const steps = this.stepsFrom(spot);
      const rough = this.roughSteps[index] ?? 0;
      const sofar = field[index] ?? 0;
      for (let step = 0; step < STEPS.length; step++) {
        const next = index + (offsets[step] ?? 0);
        if (!(steps & (1 << step)) || done[next]) continue;
        const length = sofar + (lengths[index * STEPS.length + step] ?? 0) + (rough & (1 << step) ? ROUGH_CM : 0);
        if (length < (field[next] ?? 0)) queue.add(next, (field[next] = length));
      }
    }
    return field;
  }
}

const networks = new WeakMap<Lattice, Map<string, Network>>();

export function networkOf(lattice: Lattice, base: Base, degrees: number): Network {
  const known = networks.get(lattice) ?? new Map<string, Network>();
  networks.set(lattice, known);
  const key = 'diameter' in base ? `${base.diameter}` : `${base.width} ${base.depth} ${degrees % 180}`;
  let network = known.get(key);
  if (!network) {
    network = new Network(lattice, new Hull(base, degrees % 180));
    known.set(key, network);
    lattice.spent += 14 * lattice.spots.length;
  }
  return network;
}
