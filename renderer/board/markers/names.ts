import { clamp } from '#shared/clamp';
import type { Point } from '#shared/geometry/points';
import { isolate } from '#shared/words';
import type { Lens } from '../figure-layout';
import { fill, stroke, type Pen } from '../paint/pen';
import { theme } from '../paint/theme';
import { linesOf, spanAt } from './name-layout';

/** In ems. */
const HEIGHT = 1.25;
const PADDING = 0.3;
/** A line may be squeezed to this share of its width before it is broken or cut. */
const SQUEEZE = 0.8;

const emOf = ({ badge }: Lens): number => Math.ceil(badge * 0.72);

/**
 * Paints a name plate whose first line is about `place`, clear of those at the other `places`, and moved in from the
 * view's edge while its marker is in sight. Gives the place for a plate under it.
 */
export function paintName(
  pen: Pen,
  lens: Lens,
  text: string,
  place: Point,
  places: readonly Point[],
  ink: string,
  ground: string,
): Point {
  const em = emOf(lens);
  pen.font = `${em}px ${theme('font-display')}`;
  const [left, right] = spanAt(place, places, em, lens.view.width);
  const room = right - left - 2 * PADDING * em;
  const widthOf = (line: string): number => pen.measureText(line).width;
  const lines = linesOf(text, (line) => widthOf(line) * SQUEEZE <= room);
  const width = Math.min(room, Math.max(...lines.map(widthOf))) + 2 * PADDING * em;
  const extra = (lines.length - 1) * em;
  const height = HEIGHT * em + extra;
  const held = (centre: number, size: number, length: number): number =>
    clamp(clamp(centre, size / 2, length - size / 2), centre - size, centre + size);
  const middle = held(clamp(place[0], left + width / 2, right - width / 2), width, lens.view.width);
  const level = held(place[1] + extra / 2, height, lens.view.height);
  pen.beginPath();
  pen.roundRect(middle - width / 2, level - height / 2, width, height, em / 3);
  fill(pen, ground);
  stroke(pen, ink, em / 14);
  pen.fillStyle = ink;
  pen.textAlign = 'center';
  lines.forEach((line, row) => pen.fillText(isolate(line), middle, level - extra / 2 + (row + 0.34) * em, room));
  return rowsBelow(lens, [place[0], place[1] + extra], 1.1);
}

/** The pixel that is a number of name plates below another. */
export const rowsBelow = (lens: Lens, [x, y]: Point, rows: number): Point => [x, y + rows * HEIGHT * emOf(lens)];
