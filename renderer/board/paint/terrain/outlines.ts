import type { Piece, Table } from '#shared/battle/model';
import { isRoad } from '#shared/battle/terrain/kinds';
import type { Viewport } from '../../figure-layout';
import { stroke, traceOutline, unitOf } from '../canvas';
import { theme } from '../theme';
import { onTable } from './table';

/** Dashed is rough and heavy is impassable. Each line has both a dark and a pale part, to show on any colour. */
export function paintOutline(
  ctx: CanvasRenderingContext2D,
  { outline, going }: Piece,
  width: number,
  tint: string,
): void {
  traceOutline(ctx, outline);
  if (going === 'impassable') {
    stroke(ctx, tint, width * 3.2);
    stroke(ctx, theme('ink'), width * 2);
  } else {
    stroke(ctx, `${theme('ink')}c0`, width * 2.2);
    stroke(ctx, tint, width, going === 'rough' ? [width * 3.5, width * 2.5] : []);
  }
}

/** Exactly where each piece begins, by the rules. A map has its outlines already, and an open road changes nothing. */
export function paintOutlines(ctx: CanvasRenderingContext2D, viewport: Viewport, table: Table): void {
  if (table.picture !== undefined) return;
  const width = (1.3 * unitOf(viewport)) / viewport.camera.scale;
  const matters = (piece: Piece): boolean =>
    !isRoad(piece) || piece.going !== 'open' || piece.sight !== 'clear' || piece.cover || piece.raised;
  onTable(ctx, viewport.camera, table, () => {
    for (const piece of table.terrain.filter(matters)) paintOutline(ctx, piece, width, theme('paper'));
  });
}
