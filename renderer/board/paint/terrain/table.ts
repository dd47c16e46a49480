import type { Piece, Table } from '#shared/battle/model';
import { isRoad, stacked } from '#shared/battle/terrain/kinds';
import { boxAround, boxesMeet, type Box } from '#shared/geometry/points';
import { visibleBox, type Camera, type Size } from '../../camera';
import { fill, isolated, stroke, traceOutline } from '../canvas';
import { theme } from '../theme';
import { DETAILS } from './details';
import { paintGround, paintTicks } from './ground';
import { SCENERY, type Scenery } from './looks';
import { paintMap, paintOutlineOnMap } from './map';
import { seedOf } from './scatter';
import { paintWalls } from './walls';

const BLACK = '#0b0c14';
const CORNER_PIXELS = 6;

export function clipToTable(ctx: CanvasRenderingContext2D, { x, y, scale }: Camera, { width, height }: Size): void {
  ctx.beginPath();
  ctx.roundRect(x, y, width * scale, height * scale, CORNER_PIXELS);
  ctx.clip();
}

function paintPiece(ctx: CanvasRenderingContext2D, piece: Piece, scenery: Scenery, visible: Box, scale: number): void {
  const { id, kind, outline } = piece;
  if (piece.raised || kind === 'rock') {
    traceOutline(
      ctx,
      outline.map(([x, y]) => [x + 0.35, y + 0.5]),
    );
    fill(ctx, '#0005');
  }
  traceOutline(ctx, outline);
  fill(ctx, theme(isRoad(piece) ? 'road' : kind));
  // Closes the hairline between two roads that meet.
  if (isRoad(piece)) stroke(ctx, theme('road'), 1.5 / scale);
  isolated(ctx, () => {
    ctx.clip();
    DETAILS[kind](ctx, outline, { seed: seedOf(id), box: boxAround(outline), visible, scale }, scenery);
  });
}

/** The outline's style shows whether a piece is open, rough or impassable. */
function paintOutline(ctx: CanvasRenderingContext2D, piece: Piece, pixel: number): void {
  const dashes = piece.going === 'rough' ? [Math.max(0.55, 3 * pixel), Math.max(0.4, 2 * pixel)] : [];
  traceOutline(ctx, piece.outline);
  if (piece.going === 'impassable') stroke(ctx, BLACK, Math.max(0.36, 1.5 * pixel) * (piece.objective ? 2 : 1));
  if (piece.objective) stroke(ctx, theme('paper'), Math.max(0.22, 1.2 * pixel), dashes);
  else if (piece.going === 'rough') stroke(ctx, '#e6e0c0c0', Math.max(0.15, 0.8 * pixel), dashes);
  else if (piece.going === 'open' && !isRoad(piece)) stroke(ctx, '#e6e0c070', Math.max(0.12, 0.6 * pixel));
}

const sceneryOf = ({ look = 'dust' }: Table): Scenery => SCENERY[look];

/** Paints in centimetres, and nothing off the table. */
function onTable(ctx: CanvasRenderingContext2D, camera: Camera, table: Table, paint: () => void): void {
  isolated(ctx, () => {
    clipToTable(ctx, camera, table);
    ctx.transform(camera.scale, 0, 0, camera.scale, camera.x, camera.y);
    paint();
  });
}

function paintPieces(
  ctx: CanvasRenderingContext2D,
  pieces: Piece[],
  scenery: Scenery,
  visible: Box,
  scale: number,
): void {
  // Every verge goes down before any road, so that none runs across a junction.
  for (const { outline } of pieces.filter(isRoad)) {
    traceOutline(ctx, outline);
    stroke(ctx, '#626268', 0.8);
  }
  for (const piece of stacked(pieces)) paintPiece(ctx, piece, scenery, visible, scale);
  for (const piece of pieces) paintOutline(ctx, piece, 1 / scale);
}

/** The terrain and the walls, without the ground. */
export function paintFeatures(ctx: CanvasRenderingContext2D, camera: Camera, view: Size, table: Table): void {
  const { scale } = camera;
  const visible = visibleBox(camera, view);
  const pieces = table.terrain.filter(({ outline }) => boxesMeet(visible, boxAround(outline, 1)));
  const isMap = table.picture !== undefined;
  onTable(ctx, camera, table, () => {
    if (isMap) for (const piece of pieces) paintOutlineOnMap(ctx, piece, 1 / scale);
    else paintPieces(ctx, pieces, sceneryOf(table), visible, scale);
    paintWalls(ctx, table.walls, visible, scale, isMap);
  });
}

/** All that stands still in a battle: the ground, the terrain and the walls. */
export function paintTable(ctx: CanvasRenderingContext2D, camera: Camera, view: Size, table: Table): void {
  onTable(ctx, camera, table, () => {
    if (table.picture !== undefined) {
      paintMap(ctx, table);
      return;
    }
    paintGround(ctx, table, sceneryOf(table), visibleBox(camera, view), camera.scale);
    paintTicks(ctx, table, camera.scale);
  });
  paintFeatures(ctx, camera, view, table);
}
