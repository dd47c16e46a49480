// Flat colours, which stand in for the painted ground until the worker has made it.
import type { Piece, Table } from '#shared/battle/model';
import { stacked } from '#shared/battle/terrain/kinds';
import { visibleBox, type Camera, type Size } from '../../camera';
import { fill, rectangle, traceOutline } from '../canvas';
import { cssOf, darker } from './relief/colour';
import { onTable } from './table';
import { paintWalls } from './walls';
import { worldOf } from './worlds';

export const groundColour = (table: Table): string => cssOf(worldOf(table).soil.at(0.45));

export function pieceColour(table: Table, { kind }: Piece): string {
  const { soil, rock, leaf, liquid, paving } = worldOf(table);
  const road = darker(paving, 0.45);
  const colours = { hill: soil.at(0.75), wood: leaf.at(0.35), water: liquid.at(0.5), rock: rock.at(0.3) };
  return cssOf({ ...colours, rubble: rock.at(0.55), town: paving, road, crossroads: road }[kind]);
}

export function paintSketch(ctx: CanvasRenderingContext2D, camera: Camera, view: Size, table: Table): void {
  onTable(ctx, camera, table, () => {
    rectangle(ctx, 0, 0, table.width, table.height, groundColour(table));
    for (const piece of stacked(table.terrain)) {
      traceOutline(ctx, piece.outline);
      fill(ctx, pieceColour(table, piece));
    }
    paintWalls(ctx, table.walls, visibleBox(camera, view), camera.scale, false);
  });
}
