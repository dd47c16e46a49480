import { toView, type Camera, type Size } from '../camera';
import { isolated, type Pen } from '../paint/pen';
import { clipToTable } from '../paint/terrain/table';
import { cover } from './cover';

export function paintBackdrop(pen: Pen, camera: Camera, table: Size, image: HTMLImageElement): void {
  const { width, height } = table;
  isolated(pen, () => {
    clipToTable(pen, camera, table);
    cover(pen, image, toView(camera, [width / 2, height / 2]), {
      width: width * camera.scale,
      height: height * camera.scale,
    });
  });
}
