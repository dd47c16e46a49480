import type { Scene } from '#shared/battle/views';
import { fitted, type Size } from '../camera';
import { paintFigures } from './figures';
import { paintRegions } from './regions';
import { paintTable } from './terrain/table';

export function paintThumbnail(
  canvas: HTMLCanvasElement,
  { scene, view, pixelRatio, badge = 0 }: { scene: Scene; view: Size; pixelRatio: number; badge?: number },
): void {
  const pen = canvas.getContext('2d');
  if (!pen || view.width === 0 || view.height === 0) return;
  canvas.width = Math.round(view.width * pixelRatio);
  canvas.height = Math.round(view.height * pixelRatio);
  pen.scale(pixelRatio, pixelRatio);
  const lens = { camera: fitted({ view, table: scene.table }), view, badge };
  paintTable(pen, lens.camera, view, scene.table);
  paintRegions(pen, lens, scene);
  const standing = scene.figures.filter(({ status }) => status === 'on-table');
  paintFigures(
    pen,
    lens,
    // A thumbnail is painted once, so it cannot wait for the troops' pictures.
    standing.map((figure) => ({ figure: { ...figure, picture: undefined }, at: figure.at, opacity: 1 })),
  );
}
