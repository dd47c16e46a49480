// Where a base can get to, worked out on a grid. It errs towards "yes": what it finds shut off is shut off.
import type { Table } from '#shared/battle/model';
import type { Edge } from '#shared/battle/terms';
import { clamp } from '#shared/clamp';
import { between, boxAround, consecutive, distance, type Box, type Point, type Segment } from '#shared/geometry/points';
import { edgesOf, type Outline } from '#shared/geometry/polygons';

const CELL = 0.5;
/** A long wall is marked a stretch at a time, so that the work grows with its length and not with the box around it. */
const STRETCH = 4;
const OPEN = 0;
const BLOCKED = 1;
const REACHED = 2;

const middleOf = (index: number): number => (index + 0.5) * CELL;

export class ReachableArea {
  readonly #columns: number;
  readonly #rows: number;
  readonly #cells: Uint8Array;
  readonly #clearance: number;

  /** For a base that is `narrowest` across and starts in the zone. Doors can be opened, so they stop nothing. */
  constructor(table: Table, narrowest: number, zone: Box, exits: readonly Edge[]) {
    const { width, height } = table;
    this.#columns = Math.max(1, Math.round(width / CELL));
    this.#rows = Math.max(1, Math.round(height / CELL));
    this.#cells = new Uint8Array(this.#columns * this.#rows);
    // Any point is within 0.71 of a cell of some cell's middle. Under half a cell, a wall would leak.
    this.#clearance = Math.max(0.51 * CELL, narrowest / 2 - 0.71 * CELL);
    for (const { going, outline } of table.terrain) {
      if (going !== 'impassable') continue;
      for (const [from, to] of this.#runsIn(outline)) this.#cells.fill(BLOCKED, from, to);
      for (const edge of edgesOf(outline)) this.#block(edge);
    }
    for (const { points, door } of table.walls) if (!door) for (const line of consecutive(points)) this.#block(line);
    const [nw, ne, se, sw]: [Point, Point, Point, Point] = [
      [0, 0],
      [width, 0],
      [width, height],
      [0, height],
    ];
    const rims: [Edge, Segment][] = [
      ['north', [nw, ne]],
      ['east', [ne, se]],
      ['south', [se, sw]],
      ['west', [sw, nw]],
    ];
    for (const [edge, rim] of rims) if (!exits.includes(edge)) this.#block(rim);
    this.#flood(zone);
  }

  reachesPoint([x, y]: Point): boolean {
    const column = clamp(Math.floor(x / CELL), 0, this.#columns - 1);
    const row = clamp(Math.floor(y / CELL), 0, this.#rows - 1);
    return this.#cells[row * this.#columns + column] === REACHED;
  }

  reachesInto(outline: Outline): boolean {
    return (
      this.#runsIn(outline).some(([from, to]) => this.#cells.subarray(from, to).includes(REACHED)) ||
      outline.some((corner) => this.reachesPoint(corner))
    );
  }

  reachesEdge(edge: Edge): boolean {
    const upright = edge === 'east' || edge === 'west';
    const across = edge === 'north' || edge === 'west' ? 0 : Infinity;
    return Array.from({ length: upright ? this.#rows : this.#columns }, (_, index) => middleOf(index)).some((along) =>
      this.reachesPoint(upright ? [across, along] : [along, across]),
    );
  }

  /** The cells whose middles are in the box. `right` and `bottom` are one past the last. */
  #span({ left, top, right, bottom }: Box): Box {
    const first = (length: number, most: number) => clamp(Math.ceil(length / CELL - 0.5), 0, most);
    return {
      left: first(left, this.#columns),
      top: first(top, this.#rows),
      right: first(right, this.#columns),
      bottom: first(bottom, this.#rows),
    };
  }

  #runsIn(outline: Outline): [from: number, to: number][] {
    const runs: [number, number][] = [];
    const { top, bottom } = this.#span(boxAround(outline));
    for (let row = top; row < bottom; row++) {
      const y = middleOf(row);
      const cuts = edgesOf(outline)
        .filter(([a, b]) => a[1] > y !== b[1] > y)
        .map(([a, b]) => a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1]))
        .sort((a, b) => a - b);
      for (const [left, right] of consecutive(cuts).filter((_, index) => index % 2 === 0)) {
        const run = this.#span({ left, right, top: 0, bottom: 0 });
        runs.push([row * this.#columns + run.left, row * this.#columns + run.right]);
      }
    }
    return runs;
  }

  #block([a, b]: Segment): void {
    const length = distance(a, b);
    const stretches = clamp(Math.ceil(length / STRETCH), 1, 200);
    const [ax, ay] = a;
    const [dx, dy] = [b[0] - ax, b[1] - ay];
    for (let stretch = 0; stretch < stretches; stretch++) {
      const ends = [between(a, b, stretch / stretches), between(a, b, (stretch + 1) / stretches)];
      const { left, top, right, bottom } = this.#span(boxAround(ends, this.#clearance));
      for (let row = top; row < bottom; row++) {
        for (let column = left; column < right; column++) {
          const x = middleOf(column) - ax;
          const y = middleOf(row) - ay;
          const share = length === 0 ? 0 : clamp((x * dx + y * dy) / length ** 2, 0, 1);
          const near = (x - share * dx) ** 2 + (y - share * dy) ** 2 < this.#clearance ** 2;
          if (near) this.#cells[row * this.#columns + column] = BLOCKED;
        }
      }
    }
  }

  #flood(zone: Box): void {
    const cells = this.#cells;
    const columns = this.#columns;
    const waiting: number[] = [];
    const enter = (cell: number): void => {
      if (cells[cell] !== OPEN) return;
      cells[cell] = REACHED;
      waiting.push(cell);
    };
    const { left, top, right, bottom } = this.#span(zone);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) enter(row * columns + column);
    }
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      if (cell % columns > 0) enter(cell - 1);
      if (cell % columns < columns - 1) enter(cell + 1);
      if (cell >= columns) enter(cell - columns);
      if (cell + columns < cells.length) enter(cell + columns);
    }
  }
}
