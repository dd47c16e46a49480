import { clamp } from '#shared/clamp';
import { boxAround, type Box, type Point, type Segment } from '#shared/geometry/points';
import { edgesOf, encloses, type Outline } from '#shared/geometry/polygons';
import type { Pane } from './pane';

/** Something smooth, worked out on a lattice coarser than the pixels. The lattice is the table's, so tiles agree. */
export class Field {
  readonly values: Float32Array;
  readonly columns: number;
  readonly rows: number;
  readonly left: number;
  readonly top: number;
  readonly #density: number;

  constructor(
    box: Box,
    readonly step: number,
  ) {
    this.#density = 1 / step;
    this.left = (Math.floor(box.left / step) - 1) * step;
    this.top = (Math.floor(box.top / step) - 1) * step;
    this.columns = Math.max(0, Math.ceil((box.right - this.left) / step) + 3);
    this.rows = Math.max(0, Math.ceil((box.bottom - this.top) / step) + 3);
    this.values = new Float32Array(this.columns * this.rows);
  }

  fill(valueAt: (x: number, y: number) => number): this {
    const { columns, rows, left, top, step, values } = this;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++)
        values[row * columns + column] = valueAt(left + column * step, top + row * step);
    }
    return this;
  }

  /** Gives the points just off a table the values of those on it, so that nothing changes at its edge. */
  extendBeyond({ width, height }: { width: number; height: number }): void {
    const { values, columns, rows, left, top, step } = this;
    const within = (index: number, start: number, length: number, count: number): number =>
      clamp(clamp(index, Math.ceil((0.01 - start) / step), Math.floor((length - 0.01 - start) / step)), 0, count - 1);
    for (let row = 0; row < rows; row++) {
      const from = within(row, top, height, rows) * columns;
      for (let column = 0; column < columns; column++)
        values[row * columns + column] = values[from + within(column, left, width, columns)] ?? 0;
    }
  }

  /** The values under one row of a pane's pixels. Quicker than asking for each. */
  readRow({ scale, x, y }: Pane, row: number, into: Float32Array): void {
    const { values, columns } = this;
    const v = ((y + row + 0.5) / scale - this.top) * this.#density;
    const [first, south] = [(v | 0) * columns, v - (v | 0)];
    const [start, stride] = [((x + 0.5) / scale - this.left) * this.#density, this.#density / scale];
    for (let column = 0, cell = first + (start | 0); column < into.length; cell++) {
      const west = (values[cell] ?? 0) * (1 - south) + (values[cell + columns] ?? 0) * south;
      const rise = (values[cell + 1] ?? 0) * (1 - south) + (values[cell + columns + 1] ?? 0) * south - west;
      for (let east = start + column * stride - (cell - first); east < 1 && column < into.length; east += stride)
        into[column++] = west + rise * east;
    }
  }

  /** For a place within the box. */
  at(x: number, y: number): number {
    const { values, columns } = this;
    const u = (x - this.left) * this.#density;
    const v = (y - this.top) * this.#density;
    const cell = (v | 0) * columns + (u | 0);
    const east = u - (u | 0);
    const northWest = values[cell] ?? 0;
    const southWest = values[cell + columns] ?? 0;
    const upper = northWest + ((values[cell + 1] ?? 0) - northWest) * east;
    const lower = southWest + ((values[cell + columns + 1] ?? 0) - southWest) * east;
    return upper + (lower - upper) * (v - (v | 0));
  }
}

/** From a point to the line from the origin to (`dx`, `dy`). */
function squaredGap(x: number, y: number, dx: number, dy: number): number {
  const along = Math.max(0, Math.min(1, (x * dx + y * dy) / (dx * dx + dy * dy || 1)));
  return (x - along * dx) * (x - along * dx) + (y - along * dy) * (y - along * dy);
}

/** How far a point is inside an outline; negative outside. */
export function depthIn(outline: Outline, point: Point): number {
  let least = Infinity;
  let last = outline[outline.length - 1] ?? point;
  for (const next of outline) {
    least = Math.min(least, squaredGap(point[0] - last[0], point[1] - last[1], next[0] - last[0], next[1] - last[1]));
    last = next;
  }
  return encloses(outline, point) ? Math.sqrt(least) : -Math.sqrt(least);
}

function measureFrom({ values, columns, rows, left, top, step }: Field, edge: Segment, most: number): void {
  const [[x, y], [toX, toY]] = edge;
  const near = boxAround(edge, most);
  const first = Math.max(0, Math.ceil((near.left - left) / step));
  const last = Math.min(columns - 1, (near.right - left) / step);
  const lastRow = Math.min(rows - 1, (near.bottom - top) / step);
  for (let row = Math.max(0, Math.ceil((near.top - top) / step)); row <= lastRow; row++) {
    for (let column = first; column <= last; column++) {
      const gap = squaredGap(left + column * step - x, top + row * step - y, toX - x, toY - y);
      if (gap < (values[row * columns + column] ?? 0)) values[row * columns + column] = gap;
    }
  }
}

/** Makes the values inside an outline positive. */
function signInside({ values, columns, rows, left, top, step }: Field, outline: Outline): void {
  const edges = edgesOf(outline);
  for (let row = 0; row < rows; row++) {
    // A hair off the lattice, on which corners often lie.
    const y = top + row * step + 1e-6;
    const crossings = edges
      .filter(([from, to]) => from[1] > y !== to[1] > y)
      .map(([from, to]) => from[0] + ((to[0] - from[0]) * (y - from[1])) / (to[1] - from[1]))
      .map((x) => Math.max(0, Math.min(columns, Math.ceil((x - left) / step - 1e-6))))
      .sort((a, b) => a - b);
    for (let pair = 0; pair < crossings.length; pair += 2) {
      const end = row * columns + (crossings[pair + 1] ?? 0);
      for (let cell = row * columns + (crossings[pair] ?? 0); cell < end; cell++)
        values[cell] = Math.abs(values[cell] ?? 0);
    }
  }
}

/** Fills a field with the depth inside some outlines, measured from `edges`, and up to `most` either way. */
export function fillWithDepth(field: Field, outlines: Outline[], edges: Segment[], most: number): Field {
  const { values } = field;
  values.fill(most * most);
  for (const edge of edges) measureFrom(field, edge, most);
  for (let cell = 0; cell < values.length; cell++) values[cell] = -Math.sqrt(values[cell] ?? 0);
  for (const outline of outlines) signInside(field, outline);
  return field;
}
