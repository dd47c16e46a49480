import { clamp } from '#shared/clamp';
import type { Point } from '#shared/geometry/points';
import { isolate } from '#shared/words';
import type { Viewport } from '../figure-layout';
import { fill, stroke } from '../paint/canvas';
import { theme } from '../paint/theme';
import { linesOf, spanAt } from './name-layout';

/** In ems. */
const HEIGHT = 1.25;
const PADDING = 0.3;
/** A line may be squeezed to this share of its width before it is broken or cut. */
const SQUEEZE = 0.8;

const emOf = ({ badge }: Viewport): number => Math.ceil(badge * 0.72);

/**
 * Paints a name plate whose first line is about `place`, clear of those at the other `places`, and moved in from the
 * view's edge while its marker is in sight. Gives the place for a plate under it.
 */
export function paintName(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  text: string,
  place: Point,
  places: readonly Point[],
  ink: string,
  ground: string,
): Point {
  const em = emOf(viewport);
  ctx.font = `${em}px ${theme('font-display')}`;
  const [left, right] = spanAt(place, places, em, viewport.view.width);
  const room = right - left - 2 * PADDING * em;
  const widthOf = (line: string): number => ctx.measureText(line).width;
  const lines = linesOf(text, (line) => widthOf(line) * SQUEEZE <= room);
  const width = Math.min(room, Math.max(...lines.map(widthOf))) + 2 * PADDING * em;
  const extra = (lines.length - 1) * em;
  const height = HEIGHT * em + extra;
  const held = (centre: number, size: number, length: number): number =>
    clamp(clamp(centre, size / 2, length - size / 2), centre - size, centre + size);
  const middle = held(clamp(place[0], left + width / 2, right - width / 2), width, viewport.view.width);
  const level = held(place[1] + extra / 2, height, viewport.view.height);
  ctx.beginPath();
  ctx.roundRect(middle - width / 2, level - height / 2, width, height, em / 3);
  fill(ctx, ground);
  stroke(ctx, ink, em / 14);
  ctx.fillStyle = ink;
  ctx.textAlign = 'center';
  lines.forEach((line, row) => ctx.fillText(isolate(line), middle, level - extra / 2 + (row + 0.34) * em, room));
  return rowsBelow(viewport, [place[0], place[1] + extra], 1.1);
}

/** The pixel that is a number of name plates below another. */
export const rowsBelow = (viewport: Viewport, [x, y]: Point, rows: number): Point => [
  x,
  y + rows * HEIGHT * emOf(viewport),
];
