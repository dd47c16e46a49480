import type { Camera, Size } from '../../camera';
import { isolated } from '../canvas';

const CORNER_PIXELS = 6;

export function clipToTable(ctx: CanvasRenderingContext2D, { x, y, scale }: Camera, { width, height }: Size): void {
  ctx.beginPath();
  ctx.roundRect(x, y, width * scale, height * scale, CORNER_PIXELS);
  ctx.clip();
}

/** Paints in centimetres, and nothing off the table. */
export function onTable(ctx: CanvasRenderingContext2D, camera: Camera, table: Size, paint: () => void): void {
  isolated(ctx, () => {
    clipToTable(ctx, camera, table);
    ctx.transform(camera.scale, 0, 0, camera.scale, camera.x, camera.y);
    paint();
  });
}
