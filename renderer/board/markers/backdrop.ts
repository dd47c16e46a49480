import { toView, type Camera, type Size } from '../camera';
import { isolated } from '../paint/canvas';
import { clipToTable } from '../paint/terrain/table';
import { cover } from './cover';

export function paintBackdrop(
  ctx: CanvasRenderingContext2D,
  camera: Camera,
  table: Size,
  image: HTMLImageElement,
): void {
  const { width, height } = table;
  isolated(ctx, () => {
    clipToTable(ctx, camera, table);
    cover(ctx, image, toView(camera, [width / 2, height / 2]), {
      width: width * camera.scale,
      height: height * camera.scale,
    });
  });
}
