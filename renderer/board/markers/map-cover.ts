import type { Scene } from '#shared/battle/views';
import type { Region } from '#shared/geometry/polygons';
import { allToView, visibleBox, type Camera } from '../camera';
import type { Viewport } from '../figure-layout';
import { faded, isolated, stroke, unitOf } from '../paint/canvas';
import { clipToTable, onTable } from '../paint/terrain/table';
import { paintWalls } from '../paint/terrain/walls';
import { theme } from '../paint/theme';

const DIMNESS = 0.58;
/** With fewer pixels than this to a centimetre, painted walls would be lost under the cover. */
const FAINT_WALLS = 6;
/** Strokes round what is revealed, as centimetres and opacity. They take in the far half of its walls, and fade out. */
const RIMS = [
  [0.9, 1],
  [1.3, 0.35],
  [1.7, 0.25],
  [2.1, 0.15],
] as const;

function traceRegion(ctx: CanvasRenderingContext2D, camera: Camera, region: Region): void {
  ctx.beginPath();
  for (const outline of region) {
    for (const [index, [x, y]] of allToView(camera, outline).entries()) ctx[index === 0 ? 'moveTo' : 'lineTo'](x, y);
    ctx.closePath();
  }
}

/** Paints the ground on an empty layer, with what is covered dimmed or left out. */
export function paintCovered(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  { table, cover }: Scene,
  paintGround: () => void,
): void {
  const { camera, view } = viewport;
  if (cover && !cover.dims) {
    traceRegion(ctx, camera, cover.revealed);
    ctx.fillStyle = theme('bg');
    ctx.fill('evenodd');
    for (const [width, opacity] of RIMS) faded(ctx, opacity, () => stroke(ctx, theme('bg'), width * camera.scale));
    isolated(ctx, () => {
      ctx.globalCompositeOperation = 'source-atop';
      paintGround();
    });
    return;
  }
  paintGround();
  if (!cover) return;
  if (table.picture === undefined && camera.scale < FAINT_WALLS)
    onTable(ctx, camera, table, () => paintWalls(ctx, table.walls, visibleBox(camera, view), camera.scale, true));
  isolated(ctx, () => {
    clipToTable(ctx, camera, table);
    traceRegion(ctx, camera, cover.revealed);
    ctx.rect(-1, -1, view.width + 2, view.height + 2);
    ctx.fillStyle = '#120c2e';
    faded(ctx, DIMNESS, () => ctx.fill('evenodd'));
    const unit = unitOf(viewport);
    traceRegion(ctx, camera, cover.revealed);
    stroke(ctx, theme('secret'), 1.5 * unit, [6 * unit, 4 * unit]);
  });
}
