import type { Wall } from '#shared/battle/model';
import { wallKindOf } from '#shared/battle/terrain/features';
import { boxAround, boxesMeet, type Box } from '#shared/geometry/points';
import { disc, stroke, trace } from '../canvas';
import { theme } from '../theme';

const BLACK = '#0b0c14';
/** Filling a path slows with the square of its crossings, so thousands of walls go down a few dozen at a time. */
const BATCH = 40;

function strokeAll(ctx: CanvasRenderingContext2D, walls: readonly Wall[], colour: string, width: number): void {
  for (let first = 0; first < walls.length; first += BATCH) {
    ctx.beginPath();
    for (const { points } of walls.slice(first, first + BATCH)) {
      for (const [index, [x, y]] of points.entries()) ctx[index === 0 ? 'moveTo' : 'lineTo'](x, y);
    }
    stroke(ctx, colour, width);
  }
}

function paintDoor(ctx: CanvasRenderingContext2D, { points, door }: Wall, width: number, colour: string): void {
  trace(ctx, points);
  if (door === 'open') {
    stroke(ctx, `${BLACK}90`, width * 0.7);
    stroke(ctx, colour, width * 0.35, [width / 2, width / 2]);
  } else {
    stroke(ctx, BLACK, width * 1.5);
    stroke(ctx, colour, width * 0.9);
  }
  for (const post of [...points.slice(0, 1), ...points.slice(-1)]) {
    disc(ctx, post, width * 0.7, BLACK);
    disc(ctx, post, width * 0.35, colour);
  }
}

/** A pane of glass in a dark frame. */
function paintWindow(ctx: CanvasRenderingContext2D, { points }: Wall, width: number): void {
  trace(ctx, points);
  stroke(ctx, BLACK, width * 1.7);
  stroke(ctx, theme('glass'), width * 1.15);
  stroke(ctx, BLACK, width * 0.2);
}

/** A wall's pale edge shows on dark ground. Over a picture it is brighter, and doors have a colour of their own. */
export function paintWalls(
  ctx: CanvasRenderingContext2D,
  all: readonly Wall[],
  visible: Box,
  scale: number,
  overPicture: boolean,
): void {
  const walls = all.filter(({ points }) => boxesMeet(visible, boxAround(points, 1)));
  const solid = walls.filter((wall) => wallKindOf(wall) === 'wall');
  const width = Math.max(0.55, 2 / scale);
  ctx.lineCap = 'round';
  strokeAll(ctx, solid, overPicture ? '#e9e6dc' : '#a9a597', width + Math.max(0.2, 2 / scale));
  strokeAll(ctx, solid, BLACK, width);
  ctx.lineCap = 'butt';
  for (const wall of walls) {
    if (wall.door) paintDoor(ctx, wall, width, theme(overPicture ? 'trading' : 'paper'));
    else if (wall.window) paintWindow(ctx, wall, width);
  }
}
