import { clamp } from '#shared/clamp';
import type { Point } from '#shared/geometry/points';
import { isolate } from '#shared/words';
import type { Lens } from '../figure-layout';
import { fill, stroke, type Pen } from '../paint/pen';
import { theme } from '../paint/theme';

/** In ems. */
const WIDEST = 13;
const NARROWEST = 3.5;
const HEIGHT = 1.25;
const PADDING = 0.3;

const graphemes = new Intl.Segmenter();

const emOf = ({ badge }: Lens): number => Math.ceil(badge * 0.72);

function shortened(pen: Pen, text: string, width: number): string {
  if (pen.measureText(text).width <= width) return text;
  let kept = '';
  for (const { segment } of graphemes.segment(text)) {
    if (pen.measureText(`${kept}${segment}…`).width > width) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}

/** How wide, in pixels, the name at `place` can be and stay clear of the others. */
export function roomAt(lens: Lens, place: Point, places: readonly Point[]): number {
  const em = emOf(lens);
  const gaps = places
    .filter((other) => other !== place && Math.abs(other[1] - place[1]) < HEIGHT * em)
    .map((other) => Math.abs(other[0] - place[0]) - em / 8);
  return clamp(Math.min(...gaps), NARROWEST * em, WIDEST * em);
}

/** Paints a name plate about a pixel, moved in from the view's edge while its marker is in sight. */
export function paintName(
  pen: Pen,
  lens: Lens,
  text: string,
  [x, y]: Point,
  room: number,
  ink: string,
  ground: string,
): void {
  const em = emOf(lens);
  pen.font = `${em}px ${theme('font-display')}`;
  const shown = shortened(pen, text, room - 2 * PADDING * em);
  const width = pen.measureText(shown).width + 2 * PADDING * em;
  const height = HEIGHT * em;
  const held = (centre: number, size: number, length: number): number =>
    clamp(clamp(centre, size / 2, length - size / 2), centre - size, centre + size);
  const [middle, level] = [held(x, width, lens.view.width), held(y, height, lens.view.height)];
  pen.beginPath();
  pen.roundRect(middle - width / 2, level - height / 2, width, height, em / 3);
  fill(pen, ground);
  stroke(pen, ink, em / 14);
  pen.fillStyle = ink;
  pen.textAlign = 'center';
  pen.fillText(isolate(shown), middle, level + em * 0.34);
}

/** The pixel that is a number of name plates below another. */
export const rowsBelow = (lens: Lens, [x, y]: Point, rows: number): Point => [x, y + rows * HEIGHT * emOf(lens)];
