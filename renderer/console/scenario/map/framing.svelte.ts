import { boxAround, type Point, type Segment } from '#shared/geometry/points';
import type { Size } from '../../../board/camera';
import { aspectOf, isConvex, onTable, turned, WHOLE, type Corners } from './perspective';

const tenths = (length: number): number => Math.round(length * 10) / 10;

function rectangle(left: number, top: number, right: number, bottom: number): Corners {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** Where the table is in a picture, and how large. Places are shares of the picture's width and height. */
export class Framing {
  /** As the picture lies, before any turn. */
  corners = $state.raw(WHOLE);
  isSlanted = $state(false);
  quarters = $state(0);
  scaledBy = $state<'length' | 'sides'>('length');
  line = $state.raw<Segment>([
    [0.25, 0.5],
    [0.75, 0.5],
  ]);
  /** In centimetres, as typed. Of the two sides, one that is left empty follows the shape of a straight picture. */
  length = $state<number | null>(null);
  width = $state<number | null>(null);
  depth = $state<number | null>(null);

  readonly #suggested: number;

  /** It starts as the whole picture, with its longer side as long as the table's. */
  constructor(
    private readonly picture: Size,
    table: Size,
  ) {
    this.width = this.#suggested = tenths(Math.max(table.width, table.height) * Math.min(1, this.aspect));
    this.length = this.width / 2;
  }

  /** Clockwise from the table's north-west corner. */
  get tableCorners(): Corners {
    return turned(this.corners, this.quarters);
  }

  get aspect(): number {
    return aspectOf(this.tableCorners, this.picture);
  }

  /** Null until enough is known. */
  get size(): Size | null {
    const { aspect, depth } = this;
    if (this.isSlanted && (this.width === null || depth === null)) return null;
    const width = this.scaledBy === 'length' ? this.#widthByLine() : (this.width ?? (depth ?? 0) * aspect);
    const height = (this.scaledBy === 'sides' ? depth : null) ?? width / aspect;
    return width > 0 && height > 0 && Number.isFinite(width) ? { width: tenths(width), height: tenths(height) } : null;
  }

  moveCorner(index: number, [x, y]: Point): void {
    const [[left, top], , [right, bottom]] = this.corners;
    const [isWest, isNorth] = [index === 0 || index === 3, index < 2];
    const moved = this.isSlanted
      ? (this.corners.with(index, [x, y]) as unknown as Corners)
      : rectangle(isWest ? x : left, isNorth ? y : top, isWest ? right : x, isNorth ? bottom : y);
    if (isConvex(moved) && (this.isSlanted || moved[0][0] < moved[2][0])) this.corners = moved;
  }

  moveEnd(index: number, to: Point): void {
    this.line = index === 0 ? [to, this.line[1]] : [this.line[0], to];
  }

  slant(isSlanted: boolean): void {
    this.isSlanted = isSlanted;
    // One length cannot tell a slanted table's shape, and a side that was only suggested must not pass for a measured one.
    if (isSlanted) {
      this.scaledBy = 'sides';
      if (this.width === this.#suggested) this.width = null;
      if (this.depth === this.#suggested) this.depth = null;
    }
    const { left, top, right, bottom } = boxAround(this.corners);
    if (!isSlanted) this.corners = rectangle(left, top, right, bottom);
  }

  turn(): void {
    this.quarters = (this.quarters + 1) % 4;
    [this.width, this.depth] = [this.depth, this.width];
  }

  #widthByLine(): number {
    const [from, to] = [onTable(this.tableCorners, this.line[0]), onTable(this.tableCorners, this.line[1])];
    return (this.length ?? 0) / Math.hypot(to[0] - from[0], (to[1] - from[1]) / this.aspect);
  }
}
