import type { Table } from '#shared/battle/model';
import { boxOver, intersectionOf, wholeBox, type Box } from '#shared/geometry/points';
import { visibleBox, type Camera, type Size } from './camera';
import { isolated } from './paint/canvas';
import { paintMap } from './paint/terrain/map';
import PaintWorker from './paint/terrain/paint.worker?worker';
import { boxOf } from './paint/terrain/relief/pane';
import { paintSketch } from './paint/terrain/sketch';
import { clipToTable } from './paint/terrain/table';
import { TileStore, type Kept } from './paint/terrain/tile-store';
import { tilesOver } from './paint/terrain/tiling';

/** How a table is being looked at. */
export interface Outlook {
  camera: Camera;
  view: Size;
  pixelRatio: number;
}

/** The terrain, or a part of it. It is slow to paint and quick to copy, even for another camera. */
export interface Picture {
  readonly table: Table;
  readonly isDone: boolean;
  /** It has all of the table. */
  readonly isWhole: boolean;
  isSharpFor: (outlook: Outlook) => boolean;
  copyTo: (ctx: CanvasRenderingContext2D, camera: Camera, view: Size) => void;
  release: () => void;
}

const store = new TileStore(() => new PaintWorker());

/** To within a rounding error. */
const holds = (outer: Box, { left, top, right, bottom }: Box): boolean =>
  Math.max(outer.left - left, outer.top - top, right - outer.right, bottom - outer.bottom) < 1e-6;

/** Painted ground, made of tiles that every picture in the window shares. */
export class TablePicture implements Picture {
  readonly isWhole: boolean;
  readonly #tiles: Kept[];
  readonly #box: Box;
  readonly #holder: () => void;

  /** With no `part` it has the whole table. `ondone` is not called if it is done from the start. */
  constructor(
    readonly table: Table,
    readonly scale: number,
    part: Box | null,
    ondone: () => void,
  ) {
    this.#holder = () => {
      if (this.isDone) ondone();
    };
    this.#tiles = tilesOver(table, scale, part ?? wholeBox(table)).map((tile) => store.hold(tile, this.#holder));
    this.#box = boxOver(this.#tiles.map(({ tile }) => boxOf(tile.pane)));
    this.isWhole = holds(this.#box, wholeBox(table));
  }

  get isDone(): boolean {
    return this.#tiles.every(({ state }) => state === 'done');
  }

  isSharpFor({ camera, view, pixelRatio }: Outlook): boolean {
    const seen = intersectionOf(visibleBox(camera, view), wholeBox(this.table));
    const isEmpty = seen.left >= seen.right || seen.top >= seen.bottom;
    return camera.scale * pixelRatio === this.scale && (isEmpty || holds(this.#box, seen));
  }

  copyTo(ctx: CanvasRenderingContext2D, camera: Camera, view: Size): void {
    if (this.#tiles.some(({ bitmap }) => !bitmap)) paintSketch(ctx, camera, view, this.table);
    isolated(ctx, () => {
      clipToTable(ctx, camera, this.table);
      this.copyTiles(ctx, camera);
    });
  }

  /** On whole pixels, so that no seam shows and a sharp picture stays sharp. */
  copyTiles(ctx: CanvasRenderingContext2D, camera: Camera): void {
    const ratio = ctx.getTransform().a;
    const zoom = (camera.scale * ratio) / this.scale;
    const [originX, originY] = [Math.round(camera.x * ratio), Math.round(camera.y * ratio)];
    isolated(ctx, () => {
      ctx.resetTransform();
      for (const { tile, bitmap } of this.#tiles) {
        const { x, y, width, height } = tile.pane;
        const [left, top] = [Math.round(x * zoom), Math.round(y * zoom)];
        const size = [Math.round((x + width) * zoom) - left, Math.round((y + height) * zoom) - top] as const;
        if (bitmap) ctx.drawImage(bitmap, originX + left, originY + top, ...size);
      }
    });
  }

  release(): void {
    store.letGo(this.#tiles, this.#holder);
  }
}

/** A map and its outlines, as one camera saw them. */
export class MapPicture implements Picture {
  readonly isDone = true;
  readonly isWhole: boolean;
  readonly #canvas = document.createElement('canvas');
  readonly #outlook: Outlook;

  constructor(
    readonly table: Table,
    outlook: Outlook,
  ) {
    const { camera, view, pixelRatio } = (this.#outlook = outlook);
    this.isWhole = holds(visibleBox(camera, view), wholeBox(table));
    this.#canvas.width = Math.ceil(view.width * pixelRatio);
    this.#canvas.height = Math.ceil(view.height * pixelRatio);
    const ctx = this.#canvas.getContext('2d');
    if (!ctx) return;
    ctx.scale(pixelRatio, pixelRatio);
    paintMap(ctx, camera, view, table);
  }

  isSharpFor(outlook: Outlook): boolean {
    return keyOf(outlook) === keyOf(this.#outlook);
  }

  copyTo(ctx: CanvasRenderingContext2D, { x, y, scale }: Camera): void {
    const { camera, pixelRatio } = this.#outlook;
    const zoom = scale / camera.scale;
    const { width, height } = this.#canvas;
    const stretch = zoom / pixelRatio;
    ctx.drawImage(this.#canvas, x - camera.x * zoom, y - camera.y * zoom, width * stretch, height * stretch);
  }

  release(): void {
    this.#canvas.width = 0;
  }
}

export const keyOf = ({ camera, view, pixelRatio }: Outlook): string =>
  [camera.x, camera.y, camera.scale, view.width, view.height, pixelRatio].join();
