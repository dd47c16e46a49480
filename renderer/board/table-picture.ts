import type { Table } from '#shared/battle/model';
import type { Camera, Size } from './camera';
import { paintTable } from './paint/terrain/table';

/** The terrain as one camera saw it. It is slow to paint and quick to copy, even for another camera. */
export class TablePicture {
  readonly #canvas = document.createElement('canvas');
  readonly #camera: Camera;
  readonly #view: Size;
  readonly #pixelRatio: number;

  constructor(table: Table, camera: Camera, view: Size, pixelRatio: number) {
    this.#camera = camera;
    this.#view = view;
    this.#pixelRatio = pixelRatio;
    this.#canvas.width = Math.ceil(view.width * pixelRatio);
    this.#canvas.height = Math.ceil(view.height * pixelRatio);
    const ctx = this.#canvas.getContext('2d');
    if (!ctx) return;
    ctx.scale(pixelRatio, pixelRatio);
    paintTable(ctx, camera, view, table);
  }

  isSharpFor({ x, y, scale }: Camera, { width, height }: Size, pixelRatio: number): boolean {
    const sameCamera = x === this.#camera.x && y === this.#camera.y && scale === this.#camera.scale;
    return sameCamera && width === this.#view.width && height === this.#view.height && pixelRatio === this.#pixelRatio;
  }

  copyTo(ctx: CanvasRenderingContext2D, { x, y, scale }: Camera): void {
    const zoom = scale / this.#camera.scale;
    const { width, height } = this.#canvas;
    const stretch = zoom / this.#pixelRatio;
    ctx.drawImage(
      this.#canvas,
      x - this.#camera.x * zoom,
      y - this.#camera.y * zoom,
      width * stretch,
      height * stretch,
    );
  }
}
