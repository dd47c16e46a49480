import type { Scene } from '#shared/battle/views';
import { fitted, type Size } from '../camera';
import { paintFigures } from './figures';
import { paintRegions } from './regions';
import { paintTable } from './terrain/table';

export function paintThumbnail(
  canvas: HTMLCanvasElement,
  { scene, view, pixelRatio, badge = 0 }: { scene: Scene; view: Size; pixelRatio: number; badge?: number },
): void {
  const ctx = canvas.getContext('2d');
  if (!ctx || view.width === 0 || view.height === 0) return;
  canvas.width = Math.round(view.width * pixelRatio);
  canvas.height = Math.round(view.height * pixelRatio);
  ctx.scale(pixelRatio, pixelRatio);
  const viewport = { camera: fitted({ view, table: scene.table }), view, badge, factions: scene.factions };
  paintTable(ctx, viewport.camera, view, scene.table);
  paintRegions(ctx, viewport, scene);
  const standing = scene.figures.filter(({ status }) => status === 'on-table');
  paintFigures(
    ctx,
    viewport,
    // A thumbnail is painted once, so it cannot wait for the troops' pictures.
    standing.map((figure) => ({ figure: { ...figure, picture: undefined }, at: figure.at, opacity: 1 })),
  );
}
