import type { Point } from '#shared/geometry/points';
import type { Size } from '../camera';

/** Draws an image over the whole of a box, keeping its shape. The caller clips what spills. */
export function cover(ctx: CanvasRenderingContext2D, image: HTMLImageElement, [x, y]: Point, box: Size): void {
  const scale = Math.max(box.width / image.naturalWidth, box.height / image.naturalHeight);
  const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
  ctx.imageSmoothingQuality = 'medium';
  ctx.drawImage(image, x - width / 2, y - height / 2, width, height);
}
