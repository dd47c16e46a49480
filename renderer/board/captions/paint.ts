import { bandsOf, gridOf } from '#shared/battle/grid';
import type { Table } from '#shared/battle/model';
import { boxCentre, type Box, type Point } from '#shared/geometry/points';
import { toView } from '../camera';
import { emOf, type Viewport } from '../figure-layout';
import { isolated, outlinedStroke, stroke, trace, unitOf } from '../paint/canvas';
import { theme } from '../paint/theme';
import type { Caption, PlacedCaption } from './captions';
import { referencesIn, scaleBarIn, tableInView } from './references';
import { terrainNamesIn } from './terrain-names';

/** In ems. A longer name is squeezed a little, and then cut short. */
const LONGEST_NAME = 11;
const MOST_LETTERS = 26;

function setType(ctx: CanvasRenderingContext2D, viewport: Viewport): void {
  ctx.font = `800 ${emOf(viewport)}px ${theme('font-text')}`;
  ctx.textAlign = 'center';
  ctx.lineJoin = 'round';
}

/** Light letters with a dark edge, which read on snow as on a night sky. */
function write(ctx: CanvasRenderingContext2D, em: number, text: string, [x, y]: Point, colour: string): void {
  const at = [Math.round(x), Math.round(y + 0.35 * em), LONGEST_NAME * em] as const;
  ctx.lineWidth = em * 0.22;
  ctx.strokeStyle = `${theme('ink')}c8`;
  ctx.strokeText(text, ...at);
  ctx.fillStyle = colour;
  ctx.fillText(text, ...at);
}

/** Faint lines for the eye to follow, with a cross where they meet. */
export function paintGrid(ctx: CanvasRenderingContext2D, viewport: Viewport, table: Table): void {
  const unit = unitOf(viewport);
  const { left, top, right, bottom } = tableInView(viewport, table);
  const { columns, rows } = bandsOf(gridOf(table));
  const xs = columns.slice(1).map(({ from }) => toView(viewport.camera, [from, 0])[0]);
  const ys = rows.slice(1).map(({ from }) => toView(viewport.camera, [0, from])[1]);
  const line = (from: Point, to: Point): void => {
    ctx.moveTo(...from);
    ctx.lineTo(...to);
  };
  ctx.beginPath();
  for (const x of xs) line([x, top], [x, bottom]);
  for (const y of ys) line([left, y], [right, y]);
  stroke(ctx, `${theme('ink')}12`, 1.6 * unit);
  stroke(ctx, `${theme('paper')}14`, 0.6 * unit);
  ctx.beginPath();
  for (const x of xs) {
    for (const y of ys) {
      line([x - 3 * unit, y], [x + 3 * unit, y]);
      line([x, y - 3 * unit], [x, y + 3 * unit]);
    }
  }
  stroke(ctx, `${theme('ink')}30`, 1.8 * unit);
  stroke(ctx, `${theme('paper')}70`, 0.8 * unit);
}

function paintScaleBar(ctx: CanvasRenderingContext2D, em: number, { right, bottom }: Box, length: number): void {
  const [left, foot, tip] = [right - length, bottom - 0.2 * em, bottom - 0.65 * em];
  trace(ctx, [
    [left, tip],
    [left, foot],
    [right, foot],
    [right, tip],
  ]);
  outlinedStroke(ctx, theme('paper'), 0.11 * em, 0.08 * em);
}

function shortened(text: string): string {
  if (text.length <= MOST_LETTERS) return text;
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join('')}…` : text;
}

/** The grid's letters and numbers, the scale bar, and the terrain's names and kinds, in their order of precedence. */
export function captionsIn(viewport: Viewport, table: Table): Caption[] {
  const ctx = document.createElement('canvas').getContext('2d');
  if (!ctx) return [];
  setType(ctx, viewport);
  const measure = (name: string) => {
    const text = shortened(name);
    return { text, width: Math.min(LONGEST_NAME * emOf(viewport), ctx.measureText(text).width) };
  };
  return [...referencesIn(viewport, table), scaleBarIn(viewport, table), ...terrainNamesIn(viewport, table, measure)];
}

export function paintCaptions(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  captions: readonly PlacedCaption[],
): void {
  const em = emOf(viewport);
  isolated(ctx, () => {
    setType(ctx, viewport);
    for (const { text, minor, bar = 0, box } of captions) {
      if (bar > 0) paintScaleBar(ctx, em, box, bar);
      write(ctx, em, text, boxCentre({ ...box, right: box.right - bar }), `${theme('paper')}${minor ? 'd0' : ''}`);
    }
  });
}
