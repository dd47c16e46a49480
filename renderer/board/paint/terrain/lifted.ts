// Terrain that is being dragged is painted apart from the rest, so that a drag never repaints the table.
import type { Piece, Table } from '#shared/battle/model';
import { withPoints } from '#shared/battle/terrain/features';
import { stacked } from '#shared/battle/terrain/kinds';
import { shifted } from '#shared/battle/terrain/transforms';
import { boxAround } from '#shared/geometry/points';
import { allToView, toView, visibleBox } from '../../camera';
import type { Viewport } from '../../figure-layout';
import { imageLoads } from '../../markers/images';
import { TablePicture } from '../../table-picture';
import { fill, isolated, traceOutline } from '../canvas';
import { paintOverMap } from './map';
import { paintOutlines } from './outlines';
import { pieceColour } from './sketch';
import { clipToTable, onTable } from './table';
import { markOf } from './tiling';
import { paintWalls } from './walls';

const LONGEST_PIXELS = 500;
/** A piece and its twin, and the pair before. */
const MOST_KEPT = 4;
/** The ground round a piece, in centimetres. */
const MARGIN = 1;

/** By the piece's id. While a piece changes shape, its last picture stands in for the next. */
const kept = new Map<string, { key: string; latest: TablePicture; before?: TablePicture }>();

/** A picture of the piece alone, which serves wherever it is moved to. */
function pictureOf(piece: Piece, { look }: Table, wanted: number): TablePicture | undefined {
  const { left, top, right, bottom } = boxAround(piece.outline, MARGIN);
  const [width, height] = [Math.ceil(right - left - 0.01), Math.ceil(bottom - top - 0.01)];
  const alone = withPoints(piece, shifted(piece.outline, [-left, -top]));
  const scale = Math.min(wanted, LONGEST_PIXELS / Math.max(width, height));
  const key = [look, scale, markOf(alone)].join();
  let pictures = kept.get(piece.id);
  if (!pictures || (pictures.key !== key && pictures.latest.isDone)) {
    const table = { width, height, look, terrain: [alone], walls: [] };
    const latest = new TablePicture(table, scale, null, () => imageLoads.dispatchEvent(new Event('load')));
    pictures?.before?.release();
    pictures = { key, latest, before: pictures?.latest };
    kept.delete(piece.id);
    kept.set(piece.id, pictures);
  }
  for (const [id, { latest, before }] of [...kept].slice(0, -MOST_KEPT)) {
    for (const picture of [latest, before]) picture?.release();
    kept.delete(id);
  }
  const picture = pictures.latest.isDone ? pictures.latest : pictures.before;
  return picture && picture.table.look === look && picture.table.terrain[0]?.kind === piece.kind ? picture : undefined;
}

/** `table` holds only what is lifted. */
export function paintLifted(ctx: CanvasRenderingContext2D, viewport: Viewport, table: Table): void {
  const { camera, view } = viewport;
  if (table.picture !== undefined) {
    paintOverMap(ctx, camera, view, table);
    return;
  }
  stacked(table.terrain).forEach((piece, index) => {
    const { left, top } = boxAround(piece.outline, MARGIN);
    const [x, y] = toView(camera, [left, top]);
    isolated(ctx, () => {
      clipToTable(ctx, camera, table);
      traceOutline(ctx, allToView(camera, piece.outline));
      fill(ctx, pieceColour(table, piece));
      ctx.clip();
      if (index >= MOST_KEPT) return;
      pictureOf(piece, table, camera.scale * ctx.getTransform().a)?.copyTiles(ctx, { x, y, scale: camera.scale });
    });
  });
  if (table.terrain.length > 0) paintOutlines(ctx, viewport, table);
  if (table.walls.length === 0) return;
  onTable(ctx, camera, table, () => paintWalls(ctx, table.walls, visibleBox(camera, view), camera.scale, false));
}
