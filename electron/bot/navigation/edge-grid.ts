import type { Piece } from '#shared/battle/model';
import type { Segment } from '#shared/geometry/points';

/** One side of a piece of terrain, or with no piece one stretch of a wall. */
export class Edge {
  readonly ax: number;
  readonly ay: number;
  readonly bx: number;
  readonly by: number;
  /** The last search that met it, so that an edge in several cells is tested once. */
  met = 0;

  constructor(
    readonly segment: Segment,
    readonly piece: Piece | null,
  ) {
    [[this.ax, this.ay], [this.bx, this.by]] = segment;
  }
}

/** The square of the distance from a point to the segment from a to b. */
export function squaredGap(x: number, y: number, ax: number, ay: number, bx: number, by: number): number {
  const dx = bx - ax;
  const dy = by - ay;
  const along = (x - ax) * dx + (y - ay) * dy;
  const share = along <= 0 ? 0 : Math.min(1, along / (dx * dx + dy * dy));
  return (ax + dx * share - x) ** 2 + (ay + dy * share - y) ** 2;
}

const CELL_CM = 6;
const SLACK_CM = 0.01;

/** Edges, filed by the cells of the table that they cross. The outermost cells take all that lies beyond them. */
export class EdgeGrid {
  private readonly columns: number;
  private readonly rows: number;
  private readonly cells: Edge[][];
  private searches = 0;

  constructor(size: { width: number; height: number }, edges: readonly Edge[]) {
    this.columns = Math.min(128, Math.ceil(size.width / CELL_CM));
    this.rows = Math.min(128, Math.ceil(size.height / CELL_CM));
    this.cells = Array.from({ length: this.columns * this.rows }, () => []);
    for (const edge of edges) {
      this.someCell(edge.ax, edge.ay, edge.bx, edge.by, SLACK_CM, (cell) => {
        cell.push(edge);
        return false;
      });
    }
  }

  /** Whether any edge passes the test, of those that might come within `margin` of the line from a to b. */
  some(ax: number, ay: number, bx: number, by: number, margin: number, test: (edge: Edge) => boolean): boolean {
    const search = ++this.searches;
    return this.someCell(ax, ay, bx, by, margin + SLACK_CM, (cell) => {
      for (const edge of cell) {
        if (edge.met === search) continue;
        edge.met = search;
        if (test(edge)) return true;
      }
      return false;
    });
  }

  near(x: number, y: number, margin: number): Edge[] {
    const found: Edge[] = [];
    this.some(x, y, x, y, margin, (edge) => found.push(edge) < 0);
    return found;
  }

  private someCell(ax: number, ay: number, bx: number, by: number, margin: number, test: (cell: Edge[]) => boolean) {
    const { columns, rows, cells } = this;
    const lastRow = cellAt(Math.max(ay, by) + margin, rows);
    for (let row = cellAt(Math.min(ay, by) - margin, rows); row <= lastRow; row++) {
      const top = row === 0 ? -Infinity : row * CELL_CM - margin;
      const bottom = row === rows - 1 ? Infinity : (row + 1) * CELL_CM + margin;
      const one = ay === by ? ax : ax + (bx - ax) * Math.min(1, Math.max(0, (top - ay) / (by - ay)));
      const other = ay === by ? bx : ax + (bx - ax) * Math.min(1, Math.max(0, (bottom - ay) / (by - ay)));
      const lastColumn = cellAt(Math.max(one, other) + margin, columns);
      for (let column = cellAt(Math.min(one, other) - margin, columns); column <= lastColumn; column++) {
        const cell = cells[row * columns + column];
        if (cell && test(cell)) return true;
      }
    }
    return false;
  }
}

const cellAt = (length: number, cells: number): number =>
  Math.min(cells - 1, Math.max(0, Math.floor(length / CELL_CM)));
