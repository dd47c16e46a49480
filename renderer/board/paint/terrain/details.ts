import type { TerrainKind } from '#shared/battle/terms';
import type { Point } from '#shared/geometry/points';
import { encloses, type Outline } from '#shared/geometry/polygons';
import { disc, fill, rectangle, stroke, traceOutline } from '../canvas';
import { theme } from '../theme';
import type { Scenery } from './looks';
import { gridOver, scatter, type DetailArea } from './scatter';

/** Paints in centimetres, over a piece that is already filled and clipped to. */
type Detail = (ctx: CanvasRenderingContext2D, outline: Outline, area: DetailArea, scenery: Scenery) => void;

const road: Detail = (ctx, outline, area) => {
  scatter(area, 0.8, 1, (at) => {
    if (encloses(outline, at)) rectangle(ctx, ...at, 0.1, 0.1, '#ffffff22');
  });
};

/** From the summit down: how far in from the outline each terrace reaches, as a share of the hill's half-width. */
const TERRACES = [0.62, 0.4, 0.18];

const hill: Detail = (ctx, outline, { box }, { hill: [summit, high, middle, low, contour] }) => {
  const halfWidth = Math.min(box.right - box.left, box.bottom - box.top) / 2;
  traceOutline(ctx, outline);
  fill(ctx, summit);
  [high, middle, low].forEach((colour, terrace) => {
    const width = 2 * (TERRACES[terrace] ?? 0) * halfWidth;
    stroke(ctx, contour, width + 0.3);
    stroke(ctx, colour, width);
  });
};

const town: Detail = (ctx, outline, area) => {
  scatter(area, 2.6, 0.06, ([x, y], random, grain) => {
    const fits = (width: number, depth: number): boolean =>
      [-0.55, 0.6].every((dx) => [-0.55, 0.6].every((dy) => encloses(outline, [x + dx * width, y + dy * depth])));
    const [wide, deep] = [(1.7 + random() * 0.45) * grain, (1.6 + random() * 0.45) * grain];
    // Where a house would stick out of the town, a hut may still fit.
    const size = [1, 0.85, 0.7, 0.55].find((share) => fits(wide * share, deep * share));
    if (!size) return;
    const [width, depth] = [wide * size, deep * size];
    if (random() < 0.25) {
      const radius = Math.min(width, depth) * 0.56;
      disc(ctx, [x + 0.25, y + 0.3], radius, '#0006');
      disc(ctx, [x, y], radius, theme('roof'));
      disc(ctx, [x - radius / 5, y - radius / 5], radius / 2, '#ffffff38');
      return;
    }
    const [left, top] = [x - width / 2, y - depth / 2];
    rectangle(ctx, left + 0.25, top + 0.3, width, depth, '#0006');
    rectangle(ctx, left, top, width, depth, theme('roof'));
    rectangle(ctx, left, y, width, depth / 2, '#00000024');
    rectangle(ctx, x + width * 0.1, y - depth * 0.32, width * 0.2, depth * 0.16, '#4a4d58');
  });
};

const wood: Detail = (ctx, outline, area) => {
  scatter(area, 1.8, 0.6, ([x, y], random, grain) => {
    if (!encloses(outline, [x, y])) return;
    const radius = (0.85 + random() * 0.5) * grain;
    disc(ctx, [x + 0.25, y + 0.3], radius, '#0005');
    disc(ctx, [x, y], radius, random() < 0.5 ? theme('canopy') : '#3a6247');
    disc(ctx, [x - radius / 4, y - radius / 4], radius / 2, '#ffffff17');
  });
};

const rubble: Detail = (ctx, _outline, area) => {
  scatter(area, 1, 0.9, ([x, y], random, grain) => {
    const [radius, turn, shade] = [(0.22 + random() * 0.4) * grain, random() * 2 * Math.PI, random()];
    traceOutline(
      ctx,
      [0, 1.4, 3, 4.6].map((angle): Point => [
        x + radius * Math.cos(turn + angle),
        y + radius * Math.sin(turn + angle),
      ]),
    );
    fill(ctx, shade < 0.33 ? '#8f8378' : shade < 0.67 ? '#463e39' : '#7b7067');
  });
};

const rock: Detail = (ctx, _outline, area) => {
  const { cells, spotIn } = gridOver(area, 1.9, 0.72);
  for (const { column, row } of cells) {
    const { at, random } = spotIn({ column, row });
    const opposite = spotIn({ column: column + 1, row: row + 1 }).at;
    for (const corner of [
      { column: column + 1, row },
      { column, row: row + 1 },
    ]) {
      traceOutline(ctx, [at, spotIn(corner).at, opposite]);
      fill(ctx, `rgb(200 200 230 / ${(random() * 0.26).toFixed(2)})`);
    }
  }
};

const water: Detail = (ctx, outline, area) => {
  traceOutline(ctx, outline);
  stroke(ctx, '#ffffff14', 2.2);
  stroke(ctx, '#ffffff14', 1);
  scatter(area, 2.3, 0.55, ([x, y], _random, grain) => {
    const swell = 0.35 * grain;
    ctx.beginPath();
    ctx.moveTo(x - 2 * swell, y);
    ctx.quadraticCurveTo(x - swell, y - swell, x, y);
    ctx.quadraticCurveTo(x + swell, y + swell, x + 2 * swell, y);
    stroke(ctx, '#9fd6e070', 0.11 * grain);
  });
};

export const DETAILS: Record<TerrainKind, Detail> = { crossroads: road, road, hill, town, wood, rubble, rock, water };
