import type { Piece, Table } from '#shared/battle/model';
import { boxAround, type Point } from '#shared/geometry/points';
import { covers } from '#shared/geometry/polygons';
import { hundredths } from '#shared/hundredths';
import { partsOf } from '../../games/battle/ground/wall-parts';
import { apart, OFF_GRID, type Spot } from './spot';
import { clearanceAmong, isUnlocked, TerrainIndex, withUnlockedDoorsOpen } from './terrain-index';

const FINEST_CM = 2;
const MOST_SPOTS = 14_400;
/** A spot nearer than this to something impassable shifts to the roomiest place in its cell, and so into doorways. */
const CRAMPED_CM = 3.5;
const SHIFTS = [0, -0.2, 0.2, -0.4, 0.4];

/** The steps from a cell to its neighbours, knight's moves included, so that a path is at most 3% longer than it need be. */
export const STEPS = [-2, -1, 0, 1, 2].flatMap((down) =>
  [-2, -1, 0, 1, 2].filter((across) => across % 2 !== 0 || down % 2 !== 0).map((across) => ({ across, down })),
);

const UNKNOWN = 0;
export const HIDDEN = 1;
export const SEEN = 2;
/** Seen if the unlocked doors on the line are open. Each value above this stands for one door, alone on the line. */
export const THROUGH_DOORS = 3;
const MOST_NUMBERED_DOORS = 255 - THROUGH_DOORS;
const ROUGH_UNKNOWN = -2;

/** A point inside the piece and on the table, if there is room for one. */
function pointIn({ outline }: Piece, { width, height }: Table): Point | undefined {
  const { left, top, right, bottom } = boxAround(outline);
  const shares = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9];
  return shares
    .flatMap((down) => shares.map((across): Point => [left + (right - left) * across, top + (bottom - top) * down]))
    .find(([x, y]) => x > 0 && y > 0 && x < width && y < height && covers(outline, [x, y]));
}

/**
 * The places that the computer moves to: one in each cell of a table. All that it caches follows from the table
 * alone, so no decision depends on what was asked before it.
 */
export class NavGrid {
  readonly terrainIndex: TerrainIndex;
  readonly spacing: number;
  readonly columns: number;
  readonly rows: number;
  readonly spots: Spot[] = [];
  /** What each of `STEPS` adds to a spot's index. */
  readonly offsets: Int32Array;
  /** By spot and step. */
  readonly lengths: Float64Array;
  /** Roughly how many bytes have been remembered for this table. */
  bytesUsed = 0;
  private readonly rough: Int32Array;
  private readonly numberedDoors: (readonly [id: string])[] = [];
  private readonly offGridSpots = new Map<number, Spot>();

  constructor(readonly table: Table) {
    const { width, height } = table;
    this.terrainIndex = new TerrainIndex(table);
    this.spacing = Math.max(FINEST_CM, Math.sqrt((width * height) / MOST_SPOTS));
    this.columns = Math.ceil(width / this.spacing);
    this.rows = Math.ceil(height / this.spacing);
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) this.spots.push(this.spotFor(column, row));
    }
    for (const [objective, piece] of this.terrainIndex.objectives.entries()) {
      const point = this.spots.some((spot) => spot.objectives.includes(objective)) ? null : pointIn(piece, table);
      if (point) this.spots[this.cellAt(...point)] = this.terrainIndex.spot(this.cellAt(...point), ...point);
    }
    this.offsets = Int32Array.from(STEPS, ({ across, down }) => down * this.columns + across);
    this.rough = new Int32Array(this.spots.length * STEPS.length).fill(ROUGH_UNKNOWN);
    this.lengths = new Float64Array(this.rough.length);
    for (const spot of this.spots) {
      for (let step = 0; step < STEPS.length; step++) {
        const next = this.neighbour(spot, step);
        if (next) this.lengths[spot.index * STEPS.length + step] = apart(spot, next);
      }
    }
  }

  /** The spot at exactly this place, on the grid or not. */
  at(x: number, y: number): Spot {
    const own = this.spots[this.cellAt(x, y)];
    if (own?.x === x && own.y === y) return own;
    const key = x * 65_537 + y;
    const known = this.offGridSpots.get(key);
    if (known?.x === x && known.y === y) return known;
    const offGrid = this.terrainIndex.spot(OFF_GRID, x, y);
    this.offGridSpots.set(key, offGrid);
    this.bytesUsed += 300;
    return offGrid;
  }

  /** The grid's spots within so many cells of a place. */
  around({ x, y }: Spot, cells: number): Spot[] {
    const centre = this.cellAt(x, y);
    const column = centre % this.columns;
    const row = (centre - column) / this.columns;
    const near: Spot[] = [];
    for (let at = Math.max(0, row - cells); at <= Math.min(this.rows - 1, row + cells); at++) {
      const first = at * this.columns;
      near.push(
        ...this.spots.slice(first + Math.max(0, column - cells), first + Math.min(this.columns, column + cells + 1)),
      );
    }
    return near;
  }

  neighbour({ index }: Spot, step: number): Spot | undefined {
    const column = (index % this.columns) + (STEPS[step]?.across ?? 0);
    const next = index + (this.offsets[step] ?? 0);
    return column >= 0 && column < this.columns && next >= 0 ? this.spots[next] : undefined;
  }

  /** `TerrainIndex.roughBetween` for a step. */
  roughOn(from: Spot, step: number, to: Spot): number {
    const link = from.index * STEPS.length + step;
    const known = this.rough[link] ?? ROUGH_UNKNOWN;
    return known === ROUGH_UNKNOWN ? (this.rough[link] = this.terrainIndex.roughBetween(from, to)) : known;
  }

  /** `HIDDEN`, `SEEN` or at least `THROUGH_DOORS`. Quickest when the first spot is the one that is asked about most. */
  sight(from: Spot, to: Spot): number {
    const known = to.index >= 0 && to.index < from.sight.length ? from.sight[to.index] : UNKNOWN;
    return known === UNKNOWN || known === undefined ? this.workOutSight(from, to) : known;
  }

  private workOutSight(from: Spot, to: Spot): number {
    if (to.index === OFF_GRID) {
      if (from.index !== OFF_GRID) return this.sight(to, from);
      let known = from.offGridSight?.get(to);
      if (known === undefined) {
        known = this.trace(from, to);
        (from.offGridSight ??= new Map<Spot, number>()).set(to, known);
        this.bytesUsed += 50;
      }
      return known;
    }
    if (from.sight.length === 0) {
      from.sight = new Uint8Array(this.spots.length);
      this.bytesUsed += this.spots.length;
    }
    const sight = this.trace(from, to);
    from.sight[to.index] = sight;
    if (from.index !== OFF_GRID && to.sight.length > 0) to.sight[from.index] = sight;
    return sight;
  }

  private trace(from: Spot, to: Spot): number {
    const { terrainIndex } = this;
    if (!terrainIndex.sight.sees(from, to)) return HIDDEN;
    const [door, another] = terrainIndex.hasDoors ? terrainIndex.doorsBetween(from, to) : [];
    if (door === undefined) return SEEN;
    if (another !== undefined) return THROUGH_DOORS;
    const { numberedDoors } = this;
    const number = numberedDoors.findIndex(([id]) => id === door) + 1 || numberedDoors.push([door]);
    return THROUGH_DOORS + (number <= MOST_NUMBERED_DOORS ? number : 0);
  }

  /** The ids of the unlocked doors on a line of sight. */
  doorsBetween(from: Spot, to: Spot): readonly string[] {
    const number = this.sight(from, to) - THROUGH_DOORS;
    return (number > 0 && this.numberedDoors[number - 1]) || this.terrainIndex.doorsBetween(from, to);
  }

  cellAt(x: number, y: number): number {
    const column = Math.min(this.columns - 1, Math.max(0, Math.floor(x / this.spacing)));
    return Math.min(this.rows - 1, Math.max(0, Math.floor(y / this.spacing))) * this.columns + column;
  }

  private spotFor(column: number, row: number): Spot {
    const { spacing, terrainIndex } = this;
    const x = (column + 0.5) * spacing;
    const y = (row + 0.5) * spacing;
    const borders = terrainIndex.impassableNear(x, y, CRAMPED_CM + spacing);
    let best = { x: hundredths(x), y: hundredths(y), room: -1 };
    for (const down of SHIFTS) {
      for (const across of SHIFTS) {
        if (best.room >= CRAMPED_CM) break;
        const place = { x: hundredths(x + across * spacing), y: hundredths(y + down * spacing) };
        const room = clearanceAmong(borders, place.x, place.y, CRAMPED_CM);
        if (room > best.room + 1e-9) best = { ...place, room };
      }
    }
    return terrainIndex.spot(row * this.columns + column, best.x, best.y);
  }
}

/** More tables than this, played in turn, would each be worked out afresh for every game. */
const MOST_TABLES = 12;
const MOST_BYTES = 96e6;

/** The last table that was seen with each list of terrain. */
const keys = new WeakMap<Piece[], { table: Table; key: string }>();
const navGrids = new Map<string, NavGrid>();

function differsOnlyInOpenDoors(one: Table, other: Table): boolean {
  const [ours, theirs] = [partsOf(one.walls), partsOf(other.walls)];
  return (
    one.width === other.width &&
    one.height === other.height &&
    ours.fixed === theirs.fixed &&
    ours.doors.length === theirs.doors.length &&
    ours.doors.every((door, index) => {
      const twin = theirs.doors[index];
      return (
        door === twin || (door.id === twin?.id && door.points === twin.points && isUnlocked(door) && isUnlocked(twin))
      );
    })
  );
}

/** One grid serves however the unlocked doors stand. */
function keyOf(table: Table): string {
  const { width, height, terrain, walls } = table;
  const known = keys.get(terrain);
  if (known?.table === table) return known.key;
  const key =
    known && differsOnlyInOpenDoors(known.table, table)
      ? known.key
      : JSON.stringify([width, height, terrain, withUnlockedDoorsOpen(walls)]);
  keys.set(terrain, { table, key });
  return key;
}

/** A table that comes to a worker is a new object every time, so grids are known by what is on them. */
export function navGridOf(table: Table): NavGrid {
  const key = keyOf(table);
  const kept = navGrids.get(key);
  if (kept && kept.bytesUsed < MOST_BYTES) return kept;
  navGrids.delete(key);
  for (const [other, { bytesUsed }] of navGrids) {
    if (navGrids.size >= MOST_TABLES || bytesUsed > MOST_BYTES / 3) navGrids.delete(other);
  }
  const navGrid = new NavGrid(table);
  navGrids.set(key, navGrid);
  return navGrid;
}
