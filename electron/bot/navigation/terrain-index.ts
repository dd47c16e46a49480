import type { Piece, Table, Wall } from '#shared/battle/model';
import { boxAround, consecutive, TOLERANCE, type Box, type Point, type Segment } from '#shared/geometry/points';
import { covers, crossings, edgesOf } from '#shared/geometry/polygons';
import { contacts } from '#shared/geometry/segments';
import { Edge, EdgeGrid, squaredGap } from './edge-grid';
import { apart, Spot } from './spot';

/** Clearance is not measured beyond this. */
const FAR_CM = 6;

/** A line that both enters and leaves a piece of rough ground. */
export const TOO_ROUGH = -1;

function touches(edge: Edge, a: Spot, b: Spot, length: number): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const margin = 2 * TOLERANCE * length;
  const first = dx * (edge.ay - a.y) - dy * (edge.ax - a.x);
  const second = dx * (edge.by - a.y) - dy * (edge.bx - a.x);
  if (Math.min(first, second) > margin || Math.max(first, second) < -margin) return false;
  const ex = edge.bx - edge.ax;
  const ey = edge.by - edge.ay;
  const from = ex * (a.y - edge.ay) - ey * (a.x - edge.ax);
  const to = ex * (b.y - edge.ay) - ey * (b.x - edge.ax);
  const slack = 2 * TOLERANCE * (Math.abs(ex) + Math.abs(ey));
  if (Math.min(from, to) > slack || Math.max(from, to) < -slack) return false;
  if (first * second < 0 && from * to < 0 && Math.abs(from - to) > slack) return true;
  // A graze is left to the rules' own geometry.
  const line: Segment = [pointOf(a), pointOf(b)];
  return contacts(line, edge.segment).length > 0;
}

const pointOf = ({ x, y }: Spot): Point => [x, y];

/** A door that the computer may open. */
export const isUnlocked = ({ door, locked }: Wall): boolean => door !== null && !locked;

/**
 * The rules' questions about a table's terrain, answered with a bare yes or no, and so many times faster. Unlocked doors
 * count as open, however they stand.
 */
export class TerrainIndex {
  readonly objectives: Piece[];
  readonly impassable: EdgeGrid;
  readonly hasDoors: boolean;
  private readonly doors: EdgeGrid;
  private readonly doorIds = new Map<Edge, string>();
  private readonly opaque: EdgeGrid;
  private readonly rough: EdgeGrid;
  private readonly roughPieces: Piece[];
  private readonly boxes: { piece: Piece; box: Box }[];

  constructor(table: Table) {
    const stretches = table.walls.flatMap((wall) =>
      wall.door === 'open' || isUnlocked(wall) ? [] : consecutive(wall.points),
    );
    for (const { id, points } of table.walls.filter(isUnlocked)) {
      for (const segment of consecutive(points)) this.doorIds.set(new Edge(segment, null), id);
    }
    this.hasDoors = this.doorIds.size > 0;
    this.doors = new EdgeGrid(table, [...this.doorIds.keys()]);
    const gridOf = (pieces: Piece[], walls: Segment[]): EdgeGrid =>
      new EdgeGrid(table, [
        ...pieces.flatMap((piece) => edgesOf(piece.outline).map((segment) => new Edge(segment, piece))),
        ...walls.map((segment) => new Edge(segment, null)),
      ]);
    const those = (test: (piece: Piece) => boolean): Piece[] => table.terrain.filter(test);
    this.objectives = those(({ objective }) => objective);
    this.roughPieces = those(({ going }) => going === 'rough');
    this.rough = gridOf(this.roughPieces, []);
    const closed = those(({ going }) => going === 'impassable');
    this.impassable = gridOf(closed, stretches);
    const screens = those(({ sight }) => sight !== 'clear');
    this.opaque = gridOf(screens, stretches);
    this.boxes = table.terrain.map((piece) => ({ piece, box: boxAround(piece.outline, TOLERANCE) }));
  }

  piecesAt(x: number, y: number): Piece[] {
    const pieces: Piece[] = [];
    for (const { piece, box } of this.boxes) {
      const near = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
      if (near && covers(piece.outline, [x, y])) pieces.push(piece);
    }
    return pieces;
  }

  spot(index: number, x: number, y: number): Spot {
    const pieces = this.piecesAt(x, y);
    const stuck = pieces.some(({ going }) => going === 'impassable');
    const clearance = stuck ? 0 : clearanceAmong(this.impassable.near(x, y, FAR_CM), x, y, FAR_CM);
    const objectives = pieces.filter(({ objective }) => objective).map((piece) => this.objectives.indexOf(piece));
    return new Spot(index, x, y, clearance, pieces, objectives);
  }

  sees(a: Spot, b: Spot): boolean {
    if (a.buried || b.buried) return false;
    const fromAbove = a.raised || b.raised;
    const length = apart(a, b);
    return !this.opaque.some(a.x, a.y, b.x, b.y, TOLERANCE, (edge) => {
      if (!touches(edge, a, b, length)) return false;
      const { piece } = edge;
      if (!piece || piece.sight === 'solid') return true;
      return (piece.raised || !fromAbove) && !a.pieces.includes(piece) && !b.pieces.includes(piece);
    });
  }

  /** The ids of the unlocked doors that a line touches. */
  doorsBetween(a: Spot, b: Spot): string[] {
    const ids: string[] = [];
    const length = apart(a, b);
    this.doors.some(
      a.x,
      a.y,
      b.x,
      b.y,
      TOLERANCE,
      (edge) => touches(edge, a, b, length) && ids.push(this.doorIds.get(edge) ?? '') < 0,
    );
    return ids;
  }

  /**
   * A bit for each rough piece that a straight line enters or leaves, or `TOO_ROUGH`. Past 30 pieces some share a bit,
   * which can only forbid a legal move.
   */
  roughBetween(a: Spot, b: Spot): number {
    const met: Piece[] = [];
    const length = apart(a, b);
    this.rough.some(
      a.x,
      a.y,
      b.x,
      b.y,
      TOLERANCE,
      (edge) => edge.piece !== null && touches(edge, a, b, length) && met.push(edge.piece) < 0,
    );
    let bits = 0;
    for (const [index, piece] of met.entries()) {
      if (met.indexOf(piece) < index) continue;
      const once = met.lastIndexOf(piece) === index && a.pieces.includes(piece) !== b.pieces.includes(piece);
      const times = once ? 1 : crossings(piece.outline, [pointOf(a), pointOf(b)]).length;
      if (times > 1) return TOO_ROUGH;
      bits |= times << (this.roughPieces.indexOf(piece) % 30);
    }
    return bits;
  }
}

export function clearanceAmong(edges: readonly Edge[], x: number, y: number, most: number): number {
  let least = most * most;
  for (const { ax, ay, bx, by } of edges) least = Math.min(least, squaredGap(x, y, ax, ay, bx, by));
  return Math.sqrt(least);
}
