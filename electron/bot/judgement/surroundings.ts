import { HIDDEN, type NavGrid } from '../navigation/nav-grid';
import { OFF_GRID, type Spot } from '../navigation/spot';

/** About one move. */
const RING_CM = 11;
export const RING_PLACES = 8;
const KNOWN = 1 << RING_PLACES;
const WATCHED_PLACES = 6;

/** What could be seen after one move from a place, judged by a ring of places round it. */
export class Surroundings {
  private readonly rings: (readonly Spot[] | undefined)[];
  private readonly glimpses: (Uint16Array | undefined)[];
  private readonly watches: Float32Array;
  /** A few places, spread through the objectives. */
  private readonly watched: readonly Spot[];

  constructor(private readonly navGrid: NavGrid) {
    const { spots } = navGrid;
    this.rings = spots.map(() => undefined);
    this.glimpses = spots.map(() => undefined);
    this.watches = new Float32Array(spots.length).fill(-1);
    const inside = spots.filter(({ objectives }) => objectives.length > 0);
    const stride = Math.ceil(inside.length / WATCHED_PLACES);
    this.watched = inside.filter((_, index) => index % stride === stride >> 1);
  }

  /** A bit for each place of the ring round `from` that sees `to`. */
  glimpse(from: Spot, to: Spot): number {
    const [near, far] = [this.cellOf(from), this.cellOf(to)];
    const known = this.glimpses[near]?.[far] ?? 0;
    return (known === 0 ? this.workOutGlimpse(near, far) : known) - KNOWN;
  }

  /** The share of the objectives' ground that is seen from a place. */
  watch(from: Spot): number {
    const cell = this.cellOf(from);
    if ((this.watches[cell] ?? 0) < 0) {
      const seen = this.watched.filter((spot) => this.sees(spot, cell));
      this.watches[cell] = seen.length / Math.max(1, this.watched.length);
    }
    return this.watches[cell] ?? 0;
  }

  private cellOf({ index, x, y }: Spot): number {
    return index === OFF_GRID ? this.navGrid.cellAt(x, y) : index;
  }

  private sees(spot: Spot, cell: number): boolean {
    const other = this.navGrid.spots[cell];
    return other !== undefined && this.navGrid.sight(other, spot) !== HIDDEN;
  }

  private workOutGlimpse(near: number, far: number): number {
    const { navGrid } = this;
    let bits = KNOWN;
    for (const [place, spot] of (this.rings[near] ??= this.ringRound(near)).entries()) {
      if (this.sees(spot, far)) bits |= 1 << place;
    }
    if (!this.glimpses[near]) navGrid.bytesUsed += 2 * navGrid.spots.length;
    return ((this.glimpses[near] ??= new Uint16Array(navGrid.spots.length))[far] = bits);
  }

  private ringRound(cell: number): Spot[] {
    const { navGrid } = this;
    const { x = 0, y = 0 } = navGrid.spots[cell] ?? {};
    return Array.from({ length: RING_PLACES }, (_, place) => (2 * Math.PI * place) / RING_PLACES).flatMap(
      (angle) => navGrid.spots[navGrid.cellAt(x + RING_CM * Math.cos(angle), y + RING_CM * Math.sin(angle))] ?? [],
    );
  }
}

const known = new WeakMap<NavGrid, Surroundings>();

export function surroundingsOf(navGrid: NavGrid): Surroundings {
  const surroundings = known.get(navGrid) ?? new Surroundings(navGrid);
  known.set(navGrid, surroundings);
  return surroundings;
}
