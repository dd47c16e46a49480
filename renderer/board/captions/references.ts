// Where the grid's letters and numbers and the scale bar go, in pixels. They stay in view however the board is zoomed.
import { bandsOf, gridOf, roundLength, type Band } from '#shared/battle/grid';
import { boxAround, type Box, type Point } from '#shared/geometry/points';
import { formatLength, LENGTH_UNITS } from '#shared/lengths';
import { toView, type Size } from '../camera';
import { emOf, type Viewport } from '../figure-layout';
import type { Caption } from './captions';

/** In ems: how far the names stand inside or outside an edge, and the room that they need across it and along it. */
const INSET = 0.95;
const OUTSET = 0.8;
const OUTER_ROOM = 1.6;
const LEAST_ROOM = 1.2;
const LEAST_BAR = 3.5;
const HIGHEST_BAR = 14;
/** How far a letter or a number may step aside, as shares of the room in its column or row. */
const SHIFTS = [0, -0.5, 0.5, -1, 1];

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

/** Outside the table where the view has room for that, and otherwise just inside it. */
const offEdge = (edge: number, room: number, outward: 1 | -1, em: number): number =>
  edge + outward * em * (room >= OUTER_ROOM * em ? OUTSET : -INSET);

/**
 * The letters run along the top and the numbers down the left, or else on the far side. Each is as near as the units allow
 * to the middle of what can be seen of its column or row. Where squares are tiny, some go unnamed.
 */
export function referencesIn(viewport: Viewport, table: Size): Caption[] {
  const { camera, view } = viewport;
  const em = emOf(viewport);
  const grid = gridOf(table);
  const { left, top, right, bottom } = tableInView(viewport, table);
  const every = Math.ceil((LEAST_ROOM * em) / (grid.side * camera.scale));
  const along = (bands: Band[], origin: number, first: number, last: number) =>
    bands.flatMap(({ name, from, to }, index) => {
      const [start, end] = [Math.max(first, origin + from * camera.scale), Math.min(last, origin + to * camera.scale)];
      const shows = index % every === 0 && (end - start) * every >= em;
      return shows ? [{ name, end, middle: (start + end) / 2, slack: Math.max(0, (end - start) / 2 - 0.6 * em) }] : [];
    });
  const spread = (text: string): number => (text.length - 1) * 0.25 * em;
  const caption = (text: string, centres: Point[]): Caption => ({
    text,
    needed: true,
    places: centres.map(([x, y]) =>
      boxAround(
        [
          [x - spread(text), y],
          [x + spread(text), y],
        ],
        0.4 * em,
      ),
    ),
  });
  const [north, south] = [offEdge(top, top, -1, em), offEdge(bottom, view.height - bottom, 1, em)];
  const [west, east] = [offEdge(left, left, -1, em), offEdge(right, view.width - right, 1, em)];
  // The first letter and the first number would meet in the corner, so the number gives way, as far as its row allows.
  const highest = west > left ? north + em : top;
  const { columns, rows } = bandsOf(grid);
  return [
    ...along(columns, camera.x, left, right).map(({ name, middle, slack }) =>
      caption(
        name,
        [north, south].flatMap((y) => SHIFTS.map((shift): Point => [middle + shift * slack, y])),
      ),
    ),
    ...along(rows, camera.y, top, bottom)
      .filter(({ end }) => end >= highest)
      .map(({ name, middle, slack }) =>
        caption(
          name,
          [west, east].flatMap((x) => SHIFTS.map((shift): Point => [x, Math.max(middle + shift * slack, highest)])),
        ),
      ),
  ];
}

/**
 * The bar follows its label. It is below the table if there is room, and otherwise as near the right-hand corner as the
 * units allow.
 */
export function scaleBarIn(viewport: Viewport, table: Size): Caption {
  const em = emOf(viewport);
  const { scale } = viewport.camera;
  const seen = tableInView(viewport, table);
  const { unit = 'cm' } = viewport;
  const length = LENGTH_UNITS[unit].cm * roundLength((LEAST_BAR * em) / scale / LENGTH_UNITS[unit].cm);
  const [text, bar] = [formatLength(unit, length, 1), length * scale];
  const width = bar + (0.6 * text.length + 0.6) * em;
  const steps = (room: number, step: number): number[] =>
    Array.from({ length: Math.max(1, Math.floor(room / step)) }, (_, index) => index * step);
  const below = viewport.view.height - seen.bottom >= 1.2 * em ? [seen.bottom + 1.1 * em] : [];
  const within = steps(Math.min(HIGHEST_BAR * em, seen.bottom - seen.top), em).map(
    (up) => seen.bottom - 0.45 * em - up,
  );
  const rights = steps(seen.right - seen.left - width, 2 * em).map((back) => seen.right - 0.7 * em - back);
  const places = [...below, ...within].flatMap((bottom) =>
    rights.map((right) => ({ left: right - width, top: bottom - em, right, bottom })),
  );
  return { text, bar, needed: true, places };
}
