import type { Table } from '#shared/battle/model';
import type { Scene } from '#shared/battle/views';
import { fitted, type Size } from '../camera';
import { loadMap } from '../maps/map-images';
import { MapPicture, TablePicture, type Outlook, type Picture } from '../table-picture';
import { paintAreas } from './areas';
import { paintFigures } from './figures';
import { paintRegions } from './regions';
import { paintObjectives } from './terrain/objectives';
import { paintRemains, remainsIn } from './scars';

/** Below this many pixels to a centimetre, the ground is painted larger and shrunk, which smooths it. */
const SMALL_SCALE = 7;
const ENLARGED = 1.5;

/** It comes early, and unfinished, if the signal is aborted. */
async function groundOf(table: Table, outlook: Outlook, signal?: AbortSignal): Promise<Picture> {
  const scale = outlook.camera.scale * outlook.pixelRatio;
  if (table.picture !== undefined) {
    await loadMap(table, scale);
    return new MapPicture(table, outlook);
  }
  return new Promise((resolve) => {
    const give = (): void => resolve(picture);
    const picture = new TablePicture(table, scale < SMALL_SCALE ? scale * ENLARGED : scale, null, give);
    if (picture.isDone) give();
    signal?.addEventListener('abort', give);
  });
}

/** The canvas is left as it was until the ground is ready. */
export async function paintThumbnail(
  canvas: HTMLCanvasElement,
  { scene, view, pixelRatio, badge = 0 }: { scene: Scene; view: Size; pixelRatio: number; badge?: number },
  signal?: AbortSignal,
): Promise<void> {
  const ctx = canvas.getContext('2d');
  if (!ctx || view.width === 0 || view.height === 0) return;
  const viewport = { camera: fitted({ view, table: scene.table }), view, badge, factions: scene.factions };
  const ground = await groundOf(scene.table, { camera: viewport.camera, view, pixelRatio }, signal);
  if (signal?.aborted) {
    ground.release();
    return;
  }
  canvas.width = Math.round(view.width * pixelRatio);
  canvas.height = Math.round(view.height * pixelRatio);
  ctx.scale(pixelRatio, pixelRatio);
  ground.copyTo(ctx, viewport.camera, view);
  ground.release();
  paintRegions(ctx, viewport, scene);
  paintObjectives(ctx, viewport, scene);
  paintAreas(ctx, viewport, scene);
  const standing = scene.figures.filter(({ status }) => status === 'on-table');
  paintRemains(ctx, viewport, scene.table, remainsIn(scene));
  paintFigures(
    ctx,
    viewport,
    // A thumbnail is painted once, so it cannot wait for the troops' pictures.
    standing.map((figure) => ({ figure: { ...figure, picture: undefined }, at: figure.at, opacity: 1 })),
  );
}
