import type { Piece, Table } from '#shared/battle/model';
import { mapImage } from '../../maps/map-images';
import { rectangle, stroke, traceOutline } from '../canvas';
import { theme } from '../theme';
import { SCENERY } from './looks';

/** Brighter than the terrain's own colours, which would be lost on a picture. */
const TINTS: Partial<Record<Piece['kind'], string>> = {
  wood: '#9be8a0',
  hill: '#f0cf8a',
  water: '#8fe0f0',
  rubble: '#e0bfae',
};

/** A picture shows the terrain itself. Each line has both a dark and a pale part, to show on any colour. */
export function paintOutlineOnMap(
  ctx: CanvasRenderingContext2D,
  { kind, outline, going, objective }: Piece,
  pixel: number,
): void {
  const width = Math.max(0.25, 2 * pixel) * (objective ? 1.6 : 1);
  const tint = objective ? theme('paper') : (TINTS[kind] ?? '#d9dce8');
  traceOutline(ctx, outline);
  if (going === 'impassable') {
    stroke(ctx, tint, width * 3.2);
    stroke(ctx, theme('ink'), width * 2);
  } else {
    stroke(ctx, `${theme('ink')}c0`, width * 2.2);
    stroke(ctx, tint, width, going === 'rough' ? [width * 3.5, width * 2.5] : []);
  }
}

/** The table's picture, or plain ground until that has loaded. `ctx` is scaled to centimetres. */
export function paintMap(ctx: CanvasRenderingContext2D, table: Table): void {
  rectangle(ctx, 0, 0, table.width, table.height, SCENERY[table.look ?? 'dust'].ground);
  const image = mapImage(table, ctx.getTransform().a);
  ctx.imageSmoothingQuality = 'medium';
  if (image) ctx.drawImage(image, 0, 0, table.width, table.height);
}
