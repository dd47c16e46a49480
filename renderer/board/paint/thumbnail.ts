import type { Scene } from '#shared/battle/views';
import { fitted, type Size } from '../camera';
import { paintMiniature } from './figures';
import { paintRegions } from './regions';
import { paintTable } from './terrain/table';

export function paintThumbnail(
  canvas: HTMLCanvasElement,
  { scene, view, pixelRatio }: { scene: Scene; view: Size; pixelRatio: number },
): void {
  const pen = canvas.getContext('2d');
  if (!pen || view.width === 0 || view.height === 0) return;
  canvas.width = Math.round(view.width * pixelRatio);
  canvas.height = Math.round(view.height * pixelRatio);
  pen.scale(pixelRatio, pixelRatio);
  const lens = { camera: fitted({ view, table: scene.table }), view, badge: 0 };
  paintTable(pen, lens.camera, view, scene.table);
  paintRegions(pen, lens, scene);
  for (const figure of scene.figures) if (figure.status === 'on-table') paintMiniature(pen, lens, figure, figure.at);
}
