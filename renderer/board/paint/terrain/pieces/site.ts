import type { Piece } from '#shared/battle/model';
import {
  between,
  boxAround,
  distance,
  intersectionOf,
  type Box,
  type Point,
  type Segment,
} from '#shared/geometry/points';
import { edgesOf, encloses, type Outline } from '#shared/geometry/polygons';
import type { Random } from '#shared/random';
import type { Size } from '../../../camera';
import { depthIn, Field, fillWithDepth } from '../relief/field';
import { Kit } from '../relief/kit';
import { hashOf } from '../relief/hash';
import { randomAt } from '../relief/noise';
import { boxOf, eachCell } from '../relief/pane';
import type { Relief } from '../relief/relief';
import type { World } from '../worlds';

/** How far beyond its outline a piece may stain the ground, in centimetres. */
export const SPILL = 1;
/** No plant or building reaches further from its middle. */
const WIDEST = 3;

/** `x` and `y` are from the piece's first corner. */
type Visit = (pixel: number, depth: number, x: number, y: number) => void;

/** Where one piece is built. Everything is measured from its first corner, so that it looks the same when it is moved. */
export class Site {
  readonly outline: Outline;
  readonly seed: number;
  /** At the first corner, and along the longest side. */
  readonly kit: Kit;
  /** How far inside the piece a place is. */
  readonly depth: Field;
  readonly #box: Box;

  /** Depths are measured up to `deepest`. The piece has no edge where it meets an outline that it is `joined` to, or the edge of `table`. */
  constructor(
    readonly relief: Relief,
    readonly world: World,
    readonly piece: Piece,
    { deepest = 2.5, joined = [], table }: { deepest?: number; joined?: Outline[]; table?: Size } = {},
  ) {
    const { outline } = piece;
    const sides = edgesOf(outline);
    // The first of those that are as long as each other, whatever the rounding.
    const [from, to] = sides.reduce((best, side) => (distance(...side) > distance(...best) + 0.01 ? side : best));
    this.outline = outline;
    this.seed = hashOf(piece.id);
    this.kit = new Kit(relief, ...(outline[0] ?? from), Math.atan2(to[1] - from[1], to[0] - from[0]));
    this.#box = intersectionOf(boxAround(outline, SPILL), relief.box);
    const all = [outline, ...joined];
    const isOff = ([x, y]: Point): boolean => !!table && (x < 0 || y < 0 || x > table.width || y > table.height);
    const isCovered = (point: Point): boolean => isOff(point) || all.some((other) => encloses(other, point));
    const near = boxOf(relief.pane, deepest + 1);
    const edges = table || joined.length > 0 ? all.flatMap((one) => openEdges(one, isCovered, near)) : sides;
    this.depth = fillWithDepth(new Field(this.#box, Math.max(0.1, 2 / relief.scale)), all, edges, deepest);
    if (table) this.depth.extendBeyond(table);
  }

  /** Visits the pixels of the piece, and those within `margin` of it. */
  over(margin: number, visit: Visit): void {
    const { relief, depth, kit } = this;
    const { scale, x: paneX, y: paneY, width } = relief.pane;
    const { left, top, right, bottom } = relief.pixelsIn(this.#box);
    const least = -Math.min(SPILL, margin + 0.5 / scale);
    if (left >= right) return;
    const pane = { ...relief.pane, x: paneX + left };
    const depths = new Float32Array(right - left);
    for (let row = top; row < bottom; row++) {
      const y = (paneY + row + 0.5) / scale - kit.y;
      depth.readRow(pane, row, depths);
      for (let column = left; column < right; column++) {
        const inside = depths[column - left] ?? 0;
        if (inside > least) visit(row * width + column, inside, (paneX + column + 0.5) / scale - kit.x, y);
      }
    }
  }

  /** The box round some points, as it lies along the piece's longest side. */
  alongside(points: readonly Point[]): Box {
    const { x, y, angle } = this.kit;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return boxAround(points.map(([u, v]) => [(u - x) * cos + (v - y) * sin, (v - y) * cos - (u - x) * sin]));
  }

  /** The part of the piece from which anything could reach the pane, as it lies along the longest side. */
  get inView(): Box {
    const { left, top, right, bottom } = boxOf(this.relief.pane, WIDEST);
    const corners = [left, right].flatMap((x) => [top, bottom].map((y): Point => [x, y]));
    return intersectionOf(this.alongside(corners), this.alongside(this.outline));
  }

  /** Visits a spot in each cell of a grid that is at least `least` inside. `jitter` is how far it may stray, in cells. */
  scatter(step: number, jitter: number, least: number, place: (kit: Kit, depth: number, random: Random) => void): void {
    eachCell(this.inView, step, (column, row) => {
      const random = randomAt(this.seed + Math.round(step * 100), column, row);
      const stray = (cell: number): number => (cell + 0.5 + (random() - 0.5) * jitter) * step;
      const kit = this.kit.at(stray(column), stray(row));
      const depth = depthIn(this.outline, [kit.x, kit.y]);
      if (depth >= least) place(kit, depth, random);
    });
  }

  /** Visits spots `inset` from the outline and about `step` apart. Each kit lies along its side, with `v` inwards. */
  border(step: number, inset: number, place: (kit: Kit, random: Random) => void, reach = WIDEST): void {
    const { left, top, right, bottom } = boxOf(this.relief.pane, reach);
    let owed = step / 2;
    edgesOf(this.outline).forEach(([from, to], side) => {
      const length = distance(from, to);
      const along = new Kit(this.relief, ...from, Math.atan2(to[1] - from[1], to[0] - from[0]));
      for (let count = 0; owed < length; owed += step, count++) {
        const [x, y] = along.place(owed, 0);
        if (x < left || x > right || y < top || y > bottom) continue;
        const kit = along.at(owed, 0, encloses(this.outline, along.place(owed, 0.01)) ? 0 : Math.PI).at(0, inset);
        if (depthIn(this.outline, [kit.x, kit.y]) > inset - 0.1) place(kit, randomAt(this.seed, side, count));
      }
      owed -= length;
    });
  }
}

/** The spot furthest inside an outline, near enough. */
export function heartOf(outline: Outline): { at: Point; depth: number } {
  const { left, top, right, bottom } = boxAround(outline);
  let heart = { at: [(left + right) / 2, (top + bottom) / 2] as Point, depth: 0 };
  heart.depth = depthIn(outline, heart.at);
  for (let cell = 0; cell < 15 * 15; cell++) {
    const at: Point = [
      left + ((right - left) * ((cell % 15) + 0.5)) / 15,
      top + ((bottom - top) * (Math.floor(cell / 15) + 0.5)) / 15,
    ];
    const depth = depthIn(outline, at);
    if (depth > heart.depth + 0.01) heart = { at, depth };
  }
  return heart;
}

/** The stretches of an outline near a box that are not covered on both sides. */
function openEdges(
  outline: Outline,
  isCovered: (point: Point) => boolean,
  { left, top, right, bottom }: Box,
): Segment[] {
  return edgesOf(outline).flatMap(([from, to]) => {
    const length = distance(from, to);
    const count = Math.ceil(length / 0.25);
    const [dx, dy] = [((to[1] - from[1]) / length) * 0.15, ((from[0] - to[0]) / length) * 0.15];
    const open: Segment[] = [];
    let start: Point | null = null;
    for (let step = 0; step <= count && count > 0; step++) {
      const [x, y] = between(from, to, (step + 0.5) / count);
      const isNear = step < count && x > left - 1 && x < right + 1 && y > top - 1 && y < bottom + 1;
      const here = between(from, to, step / count);
      if (isNear && !(isCovered([x + dx, y + dy]) && isCovered([x - dx, y - dy]))) start ??= here;
      else if (start) {
        open.push([start, here]);
        start = null;
      }
    }
    return open;
  });
}
