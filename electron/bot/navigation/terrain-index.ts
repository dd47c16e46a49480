import type { Piece, Table, Wall } from '#shared/battle/model';
import { wallStopsMoves } from '#shared/battle/terrain/features';
import type { BoxIndex } from '#shared/geometry/box-index';
import { crossings } from '#shared/geometry/polygons';
import { squaredGap } from '#shared/geometry/segments';
import { bordersOn, indexBorders, lineBetween, type Border } from '../../games/battle/ground/borders';
import { piecesAt } from '../../games/battle/ground/pieces';
import { SightIndex } from '../../games/battle/ground/sight';
import { Spot } from './spot';

/** Clearance is not measured beyond this. */
const FAR_CM = 6;

/** A line that both enters and leaves a piece of rough ground. */
export const TOO_ROUGH = -1;

/** A door that the computer may open. */
export const isUnlocked = ({ door, locked }: Wall): boolean => door !== null && !locked;

export const withUnlockedDoorsOpen = (walls: readonly Wall[]): Wall[] =>
  walls.map((wall) => (isUnlocked(wall) ? { ...wall, door: 'open' } : wall));

const closedDoors = new WeakMap<readonly Wall[], ReadonlySet<string>>();

/** The ids of the unlocked doors that are closed. */
export function closedDoorsAmong(walls: readonly Wall[]): ReadonlySet<string> {
  let ids = closedDoors.get(walls);
  if (!ids) {
    ids = new Set(walls.filter((wall) => wall.door === 'closed' && isUnlocked(wall)).map(({ id }) => id));
    closedDoors.set(walls, ids);
  }
  return ids;
}

/** What the computer asks about a table's terrain. Unlocked doors count as open, however they stand. */
export class TerrainIndex {
  readonly objectives: Piece[];
  readonly sight: SightIndex;
  readonly impassable: BoxIndex<Border>;
  readonly hasDoors: boolean;
  private readonly doors: BoxIndex<Border>;
  private readonly rough: BoxIndex<Border>;
  private readonly roughPieces: Piece[];

  constructor(private readonly table: Table) {
    const { terrain } = table;
    const walls = withUnlockedDoorsOpen(table.walls);
    const doors = table.walls.filter(isUnlocked);
    this.objectives = terrain.filter(({ objective }) => objective);
    this.sight = new SightIndex({ ...table, walls });
    this.impassable = indexBorders([
      ...terrain.filter(({ going }) => going === 'impassable'),
      ...walls.filter(wallStopsMoves),
    ]);
    this.hasDoors = doors.length > 0;
    this.doors = indexBorders(doors);
    this.roughPieces = terrain.filter(({ going }) => going === 'rough');
    this.rough = indexBorders(this.roughPieces);
  }

  spot(index: number, x: number, y: number): Spot {
    const pieces = piecesAt(this.table, [x, y]);
    const stuck = pieces.some(({ going }) => going === 'impassable');
    const clearance = stuck ? 0 : clearanceAmong(this.impassableNear(x, y, FAR_CM), x, y, FAR_CM);
    const objectives = pieces.filter(({ objective }) => objective).map((piece) => this.objectives.indexOf(piece));
    return new Spot(index, x, y, clearance, pieces, objectives);
  }

  impassableNear(x: number, y: number, margin: number): Border[] {
    const near: Border[] = [];
    this.impassable.someAlong(x, y, x, y, margin, (border) => {
      near.push(border);
      return false;
    });
    return near;
  }

  /** The ids of the unlocked doors that a line touches. */
  doorsBetween(a: Spot, b: Spot): string[] {
    return bordersOn(this.doors, a, b).map(({ feature }) => feature.id);
  }

  /**
   * A bit for each rough piece that a straight line enters or leaves, or `TOO_ROUGH`. Past 30 pieces some share a bit,
   * which can only forbid a legal move.
   */
  roughBetween(a: Spot, b: Spot): number {
    const met = bordersOn(this.rough, a, b).map(({ piece }) => piece);
    let bits = 0;
    for (const [index, piece] of met.entries()) {
      if (!piece || met.indexOf(piece) < index) continue;
      const once = met.lastIndexOf(piece) === index && a.pieces.includes(piece) !== b.pieces.includes(piece);
      const times = once ? 1 : crossings(piece.outline, lineBetween(a, b)).length;
      if (times > 1) return TOO_ROUGH;
      bits |= times << (this.roughPieces.indexOf(piece) % 30);
    }
    return bits;
  }
}

export function clearanceAmong(borders: readonly Border[], x: number, y: number, most: number): number {
  let least = most * most;
  for (const { ax, ay, bx, by } of borders) least = Math.min(least, squaredGap(x, y, ax, ay, bx, by));
  return Math.sqrt(least);
}
