import { Layer } from 'konva/lib/Layer';
import { Shape } from 'konva/lib/Shape';
import type { Box } from '#shared/geometry/points';
import type { Size } from './camera';
import { isolated } from './paint/canvas';

/** A Konva layer, on the stage or off it, that is drawn only when it is told to be. */
export class BoardLayer {
  readonly konva = new Layer({ listening: false, clearBeforeDraw: false });
  #inputs: readonly unknown[] = [];
  #paint: ((ctx: CanvasRenderingContext2D) => void) | null = null;

  constructor() {
    // The painters take the browser's own context, so that a thumbnail can use them without loading Konva.
    this.konva.add(new Shape({ perfectDrawEnabled: false, sceneFunc: (context) => this.#paint?.(context._context) }));
  }

  resize({ width, height }: Size, pixelRatio: number): void {
    const canvas = this.konva.getCanvas();
    if (canvas.getPixelRatio() !== pixelRatio) canvas.setPixelRatio(pixelRatio);
    canvas.setSizeIfChanged(width, height);
  }

  /** Notes what it depends on, and says whether that has changed. Inputs are compared by identity. */
  takeInputs(inputs: readonly unknown[]): boolean {
    const before = this.#inputs;
    this.#inputs = inputs;
    return inputs.length !== before.length || inputs.some((input, index) => input !== before[index]);
  }

  /** Wipes the whole pixels that a patch touches and paints them again. No others are changed. */
  repaint(patch: Box, paint: (ctx: CanvasRenderingContext2D) => void): void {
    const canvas = this.konva.getCanvas();
    const ratio = canvas.getPixelRatio();
    const left = Math.max(0, Math.floor(patch.left * ratio));
    const top = Math.max(0, Math.floor(patch.top * ratio));
    const width = Math.min(canvas.width, Math.ceil(patch.right * ratio)) - left;
    const height = Math.min(canvas.height, Math.ceil(patch.bottom * ratio)) - top;
    if (width <= 0 || height <= 0) return;
    this.add((ctx) => {
      const transform = ctx.getTransform();
      ctx.resetTransform();
      ctx.clearRect(left, top, width, height);
      ctx.beginPath();
      ctx.rect(left, top, width, height);
      ctx.clip();
      ctx.setTransform(transform);
      paint(ctx);
    });
  }

  /** Paints over what is there. */
  add(paint: (ctx: CanvasRenderingContext2D) => void): void {
    this.#paint = paint;
    this.konva.drawScene();
    this.#paint = null;
  }

  /** A canvas defers its drawing until its pixels are read. Reading one makes it draw now, and not during a drag. */
  flush(): void {
    void createImageBitmap(this.konva.getNativeCanvasElement(), 0, 0, 1, 1).then((pixel) => pixel.close());
  }

  /** Pixel for pixel, onto a layer of the same size. */
  copyTo(ctx: CanvasRenderingContext2D): void {
    isolated(ctx, () => {
      ctx.resetTransform();
      ctx.drawImage(this.konva.getNativeCanvasElement(), 0, 0);
    });
  }
}
