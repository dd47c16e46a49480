import type { Piece, Table } from '#shared/battle/model';
import { boxAround, boxesMeet } from '#shared/geometry/points';
import { visibleBox, type Camera, type Size } from '../../camera';
import { mapImage } from '../../maps/map-images';
import { rectangle } from '../canvas';
import { paintOutline } from './outlines';
import { groundColour } from './sketch';
import { onTable } from './table';
import { paintWalls } from './walls';

/** Brighter than the terrain's own colours, which would be lost on a picture. */
const TINTS: Partial<Record<Piece['kind'], string>> = {
  wood: '#9be8a0',
  hill: '#f0cf8a',
  water: '#8fe0f0',
  rubble: '#e0bfae',
};

/** A picture shows the terrain itself, so only outlines go over it. */
export function paintOverMap(ctx: CanvasRenderingContext2D, camera: Camera, view: Size, table: Table): void {
  const visible = visibleBox(camera, view);
  const width = Math.max(0.25, 2 / camera.scale);
  onTable(ctx, camera, table, () => {
    for (const piece of table.terrain) {
      if (boxesMeet(visible, boxAround(piece.outline, 1)))
        paintOutline(ctx, piece, width, TINTS[piece.kind] ?? '#d9dce8');
    }
    paintWalls(ctx, table.walls, visible, camera.scale, true);
  });
}

/** The table's picture, or plain ground until that has loaded, and the outlines over it. */
export function paintMap(ctx: CanvasRenderingContext2D, camera: Camera, view: Size, table: Table): void {
  onTable(ctx, camera, table, () => {
    rectangle(ctx, 0, 0, table.width, table.height, groundColour(table));
    const image = mapImage(table, ctx.getTransform().a);
    ctx.imageSmoothingQuality = 'medium';
    if (image) ctx.drawImage(image, 0, 0, table.width, table.height);
  });
  paintOverMap(ctx, camera, view, table);
}
