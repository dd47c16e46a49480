import type { Box } from '#shared/geometry/points';
import type { Size } from '../camera';
import { emOf, type Viewport } from '../figure-layout';
import { fill } from './canvas';
import { paintIcon, type Icon } from './signs';
import { theme } from './theme';

export interface Label {
  text: string;
  ink: string;
  ground: string;
  icon?: Icon;
}

/** In ems. */
const LONGEST_LINE = 15;
const LINE_HEIGHT = 1.22;
const PADDING = { x: 0.62, y: 0.24 };
const ICON_WIDTH = 1.5;

function wrap(ctx: CanvasRenderingContext2D, text: string, width: number): string[] {
  const lines: string[] = [];
  // A length stays with its unit.
  for (const word of text.split(/(?<!\d) | (?!(?:cm|in)\b)/)) {
    const longer = [...lines.slice(-1), word].join(' ');
    if (ctx.measureText(longer).width <= width) lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  return lines;
}

/** Measures a label, asks `place` where one of that size goes, and paints it there. */
export function paintLabel(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  { text, ink, ground, icon }: Label,
  place: (size: Size) => Box,
): void {
  if (viewport.badge === 0 || text === '') return;
  const em = emOf(viewport);
  ctx.font = `800 ${em}px ${theme('font-text')}`;
  const lines = wrap(ctx, text, LONGEST_LINE * em);
  const textWidth = Math.min(LONGEST_LINE * em, Math.max(...lines.map((line) => ctx.measureText(line).width)));
  const indent = (PADDING.x + (icon ? ICON_WIDTH : 0)) * em;
  const width = Math.ceil(indent + textWidth + PADDING.x * em);
  const height = Math.ceil((lines.length * LINE_HEIGHT + 2 * PADDING.y) * em);
  const { left, top } = place({ width, height });

  ctx.beginPath();
  ctx.roundRect(left, top + em / 8, width, height, em / 2);
  fill(ctx, '#0005');
  ctx.beginPath();
  ctx.roundRect(left, top, width, height, em / 2);
  fill(ctx, ground);
  if (icon) paintIcon(ctx, icon, [left + (PADDING.x + 0.5) * em, top + height / 2], em * 1.1, ink);
  ctx.fillStyle = ink;
  ctx.textAlign = 'left';
  lines.forEach((line, row) => {
    ctx.fillText(line, left + indent, Math.round(top + (PADDING.y + row * LINE_HEIGHT + 0.95) * em), textWidth);
  });
}
