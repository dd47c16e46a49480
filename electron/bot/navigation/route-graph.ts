import FlatQueue from 'flatqueue';
import type { Edge } from '#shared/battle/terms';
import type { Base } from '#shared/geometry/bases';
import { Collider } from './collider';
import { HIDDEN, SEEN, STEPS, type NavGrid } from './nav-grid';
import { apart, OFF_GRID, type Spot } from './spot';
import { TOO_ROUGH } from './terrain-index';

/** How far it is from each spot of the grid to a goal, round whatever is in the way. */
export type DistanceField = Float32Array;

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

const queue = new FlatQueue<number>();

/** Where one base can go on a table, and how far it is to its goals. */
export class RouteGraph {
  /** For each spot, a bit for each step that the base can take from it. */
  private readonly open: Int32Array;
  /** Likewise for the steps that enter or leave rough ground. */
  private readonly roughSteps: Uint16Array;
  /** The grid's spots that the base fits on. */
  private standingSpots: Spot[] | null = null;
  private readonly offGridLinks = new Map<Spot, Link[]>();
  private readonly objectiveFields: DistanceField[] = [];
  private readonly enemyFields = new Map<Spot, DistanceField>();
  private readonly exitFields = new Map<string, DistanceField>();

  constructor(
    readonly navGrid: NavGrid,
    readonly collider: Collider,
  ) {
    this.open = new Int32Array(navGrid.spots.length).fill(UNKNOWN);
    this.roughSteps = new Uint16Array(navGrid.spots.length);
  }

  fits(spot: Spot): boolean {
    return this.collider.isOn(this.navGrid.table, spot) && this.collider.slides(this.navGrid.terrainIndex, spot, spot);
  }

  stepsFrom(spot: Spot): number {
    const known = this.open[spot.index] ?? 0;
    if (known !== UNKNOWN) return known;
    const { navGrid, collider } = this;
    let bits = 0;
    let roughBits = 0;
    for (let step = 0; step < STEPS.length; step++) {
      const to = navGrid.neighbour(spot, step);
      if (!to || !collider.isOn(navGrid.table, to) || !collider.slides(navGrid.terrainIndex, spot, to)) continue;
      const rough = navGrid.roughOn(spot, step, to);
      if (rough !== TOO_ROUGH) bits |= 1 << step;
      if (rough !== 0) roughBits |= 1 << step;
    }
    this.roughSteps[spot.index] = roughBits;
    return (this.open[spot.index] = bits);
  }

  /** The ways on to the grid from a spot that is off it. */
  linksFrom(offGrid: Spot): Link[] {
    let links = this.offGridLinks.get(offGrid);
    if (!links) {
      const { navGrid, collider } = this;
      links = navGrid
        .around(offGrid, 2)
        .filter((to) => collider.isOn(navGrid.table, to) && collider.slides(navGrid.terrainIndex, offGrid, to))
        .map((to) => ({ to, length: apart(offGrid, to), rough: navGrid.terrainIndex.roughBetween(offGrid, to) }))
        .filter(({ rough }) => rough !== TOO_ROUGH);
      this.offGridLinks.set(offGrid, links);
      navGrid.bytesUsed += 1500;
    }
    return links;
  }

  distance(field: DistanceField, spot: Spot): number {
    if (spot.index !== OFF_GRID) return field[spot.index] ?? NO_WAY;
    let least = NO_WAY;
    for (const { to, length } of this.linksFrom(spot)) least = Math.min(least, (field[to.index] ?? NO_WAY) + length);
    return least;
  }

  toObjective(objective: number): DistanceField {
    return (this.objectiveFields[objective] ??= this.flood((spot) =>
      spot.objectives.includes(objective) ? 0 : NO_WAY,
    ));
  }

  /** The way to a unit that stands at the spot. Spots near each other share a field. */
  toEnemyAt(spot: Spot): DistanceField {
    let field = this.enemyFields.get(spot);
    if (!field) {
      const { navGrid } = this;
      const isLandmark = ({ index }: Spot): boolean =>
        (index % navGrid.columns) % 5 === 2 && Math.floor(index / navGrid.columns) % 5 === 2;
      const marks = navGrid.around(spot, 5).filter((near) => isLandmark(near) && navGrid.sight(spot, near) === SEEN);
      const [mark = spot] = marks.sort((a, b) => apart(a, spot) - apart(b, spot));
      field = this.enemyFields.get(mark) ?? this.fieldToEnemy(mark);
      this.enemyFields.set(mark, field).set(spot, field);
    }
    return field;
  }

  toExits(exits: readonly Edge[]): DistanceField {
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
    const { table, terrainIndex, spacing } = this.navGrid;
    const { across, down, radius } = this.collider;
    let best: Link | null = null;
    for (const edge of exits) {
      const x = edge === 'west' ? -across : edge === 'east' ? table.width + across : from.x;
      const y = edge === 'north' ? -down : edge === 'south' ? table.height + down : from.y;
      const length = Math.abs(x - from.x) + Math.abs(y - from.y);
      if (length > 2 * radius + 1.5 * spacing || (best && length >= best.length)) continue;
      const to = this.navGrid.at(x, y);
      const rough = terrainIndex.roughBetween(from, to);
      if (rough !== TOO_ROUGH && this.collider.slides(terrainIndex, from, to)) best = { to, length, rough };
    }
    return best;
  }

  private fieldToEnemy(enemy: Spot): DistanceField {
    const { navGrid } = this;
    const near = this.flood(
      (spot) => (apart(spot, enemy) <= CLOSE_CM && navGrid.sight(enemy, spot) !== HIDDEN ? apart(spot, enemy) : NO_WAY),
      navGrid.around(enemy, Math.ceil(CLOSE_CM / navGrid.spacing) + 1),
    );
    this.standingSpots ??= navGrid.spots.filter((spot) => this.fits(spot));
    const cutOff = this.standingSpots.filter(
      (spot) => near[spot.index] === NO_WAY && navGrid.sight(enemy, spot) !== HIDDEN,
    );
    if (cutOff.length === 0) return near;
    // From across a river, anywhere in sight will do.
    const far = this.flood((spot) => apart(spot, enemy), cutOff);
    return near.map((length, index) => Math.min(length, far[index] ?? NO_WAY));
  }

  private flood(start: (spot: Spot) => number, among = this.navGrid.spots): DistanceField {
    const { navGrid } = this;
    const { spots, offsets, lengths } = navGrid;
    const field = new Float32Array(spots.length).fill(NO_WAY);
    const done = new Uint8Array(spots.length);
    navGrid.bytesUsed += field.byteLength;
    for (const spot of among) {
      const length = start(spot);
      if (length < NO_WAY && this.fits(spot)) queue.push(spot.index, (field[spot.index] = length));
    }
    for (let index = queue.pop(); index !== undefined; index = queue.pop()) {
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
        if (length < (field[next] ?? 0)) queue.push(next, (field[next] = length));
      }
    }
    return field;
  }
}

const graphs = new WeakMap<NavGrid, Map<string, RouteGraph>>();

export function routeGraphOf(navGrid: NavGrid, base: Base, degrees: number): RouteGraph {
  const known = graphs.get(navGrid) ?? new Map<string, RouteGraph>();
  graphs.set(navGrid, known);
  const key = 'diameter' in base ? `${base.diameter}` : `${base.width} ${base.depth} ${degrees % 180}`;
  let graph = known.get(key);
  if (!graph) {
    graph = new RouteGraph(navGrid, new Collider(base, degrees % 180));
    known.set(key, graph);
    navGrid.bytesUsed += 14 * navGrid.spots.length;
  }
  return graph;
}
