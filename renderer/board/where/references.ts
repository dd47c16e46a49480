// Where the grid's letters and numbers and the scale bar go, in pixels. They stay in view however the board is zoomed.
import { bandsOf, gridOf, roundLength, type Band } from '#shared/battle/grid';
import type { Box, Point } from '#shared/geometry/points';
import { toView, type Size } from '../camera';
import { emOf, type Viewport } from '../figure-layout';

/** In ems: how far the names stand in from the edges, and the room that each needs along its edge. */
const INSET = 0.95;
const LEAST_ROOM = 1.2;
const LEAST_BAR = 3.5;

/** The part of the view that the table fills. */
export function tableInView({ camera, view }: Viewport, { width, height }: Size): Box {
  const [left, top] = toView(camera, [0, 0]);
  const [right, bottom] = toView(camera, [width, height]);
  return {
    left: Math.max(0, left),
    top: Math.max(0, top),
    right: Math.min(view.width, right),
    bottom: Math.min(view.height, bottom),
  };
}

/** Each name is in the middle of what can be seen of its column or row. Where squares are tiny, some go unnamed. */
export function referencesIn(viewport: Viewport, table: Size): { name: string; at: Point }[] {
  const { x, y, scale } = viewport.camera;
  const em = emOf(viewport);
  const grid = gridOf(table);
  const { left, top, right, bottom } = tableInView(viewport, table);
  const every = Math.ceil((LEAST_ROOM * em) / (grid.side * scale));
  const along = (bands: Band[], origin: number, first: number, last: number) =>
    bands.flatMap(({ name, from, to }, index) => {
      const [start, end] = [Math.max(first, origin + from * scale), Math.min(last, origin + to * scale)];
      const shows = index % every === 0 && (end - start) * every >= em;
      return shows ? [{ name, start, end, middle: (start + end) / 2 }] : [];
    });
  const { columns, rows } = bandsOf(grid);
  // The first letter and the first number would meet in the corner, so the number gives way, as far as its row allows.
  const belowLetters = top + (INSET + 1) * em;
  return [
    ...along(columns, x, left, right).map(({ name, middle }) => ({ name, at: [middle, top + INSET * em] as const })),
    ...along(rows, y, top, bottom)
      .filter(({ end }) => end >= belowLetters)
      .map(({ name, middle }) => ({ name, at: [left + INSET * em, Math.max(middle, belowLetters)] as const })),
  ];
}

/** The bar runs along the bottom of `box`, under its label. */
export function scaleBarIn(viewport: Viewport, table: Size): { cm: number; box: Box } {
  const em = emOf(viewport);
  const { scale } = viewport.camera;
  const seen = tableInView(viewport, table);
  const cm = roundLength((LEAST_BAR * em) / scale);
  const [right, bottom] = [seen.right - 0.7 * em, seen.bottom - 0.7 * em];
  return { cm, box: { left: right - cm * scale, top: bottom - 1.5 * em, right, bottom } };
}
