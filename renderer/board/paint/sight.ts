import type { Shadow } from '#shared/battle/terrain/shadows';
import type { Outline } from '#shared/geometry/polygons';
import { allToView, toView, type Size } from '../camera';
import type { Viewport } from '../figure-layout';
import type { Mark } from '../marks';
import { faded, fill, isolated, rectangle, unitOf } from './canvas';
import { paintIconDisc } from './signs';
import { clipToTable } from './terrain/table';
import { theme } from './theme';

let veil: HTMLCanvasElement | undefined;

function add(ctx: CanvasRenderingContext2D, { camera }: Viewport, outline: Outline): void {
  allToView(camera, outline).forEach(([x, y], index) => (index === 0 ? ctx.moveTo(x, y) : ctx.lineTo(x, y)));
  ctx.closePath();
}

export function paintShadow(ctx: CanvasRenderingContext2D, viewport: Viewport, { cast, except }: Shadow): void {
  for (const outline of except) {
    ctx.beginPath();
    ctx.rect(0, 0, viewport.view.width, viewport.view.height);
    add(ctx, viewport, outline);
    ctx.clip('evenodd');
  }
  ctx.beginPath();
  for (const outline of cast) add(ctx, viewport, outline);
  fill(ctx, theme('bg'));
}

/** Lights what can be seen, and darkens the rest. */
export function paintSight(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  table: Size,
  { from, shadows }: Extract<Mark, { kind: 'sight' }>,
): void {
  // Shadows overlap, so they go down solid on a canvas of their own, which is then laid over the table.
  const canvas = (veil ??= document.createElement('canvas'));
  const { width, height } = Object.assign(canvas, viewport.view);
  const shade = canvas.getContext('2d');
  if (!shade) return;
  faded(shade, 0.2, () => rectangle(shade, 0, 0, width, height, theme('go')));
  for (const shadow of shadows) isolated(shade, () => paintShadow(shade, viewport, shadow));
  faded(ctx, 0.7, () => {
    clipToTable(ctx, viewport.camera, table);
    ctx.drawImage(canvas, 0, 0);
  });
  paintIconDisc(ctx, 'eye', toView(viewport.camera, from), 24 * unitOf(viewport), theme('go'));
}
