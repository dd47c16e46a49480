import type { Look } from '#shared/battle/terms';
import { disc, fill, rectangle, stroke, trace } from '../canvas';
import { scatter, type DetailArea } from './scatter';

/** How a kind of ground is painted. All are dull, so that units stay the brightest things on the table. */
export interface Scenery {
  ground: string;
  /** The soft patches of shade and light, and their opacity in hexadecimal. */
  patches: readonly [dark: string, light: string, opacity: string];
  /** A hill's summit, its three terraces downwards, and its contour lines. */
  hill: readonly [string, string, string, string, string];
  /** Scattered ground details, painted in centimetres. */
  litter: (ctx: CanvasRenderingContext2D, area: DetailArea) => void;
}

/** Below this many pixels to a centimetre, grit and ticks are too small to see. */
export const FINE_SCALE = 5;

function grit(ctx: CanvasRenderingContext2D, area: DetailArea, light = '#ffffff18', dark = '#00000028'): void {
  if (area.scale < FINE_SCALE) return;
  scatter(area, 1.4, 1, ([x, y], random) => {
    const size = 0.07 + random() * 0.12;
    rectangle(ctx, x, y, size, size, random() < 0.5 ? light : dark);
  });
}

function tufts(ctx: CanvasRenderingContext2D, area: DetailArea): void {
  if (area.scale < FINE_SCALE) return;
  scatter(area, 2.2, 1, ([x, y], random) => {
    const tall = 0.3 + random() * 0.3;
    ctx.beginPath();
    for (const lean of [-0.5, 0, 0.5]) {
      ctx.moveTo(x + lean * 0.2, y);
      ctx.lineTo(x + lean * tall, y - tall * (1 - Math.abs(lean) / 2));
    }
    stroke(ctx, random() < 0.5 ? '#b9d68a30' : '#10200c38', 0.08);
    if (random() < 0.05) disc(ctx, [x, y - tall], 0.11, '#f0e9c080');
  });
}

/** Ridges that the wind has blown, lit from the north-west. */
const drifts = (light: string, dark: string) => (ctx: CanvasRenderingContext2D, area: DetailArea) => {
  scatter(area, 5, 1, ([x, y], random) => {
    const [half, bow] = [1.4 + random() * 2.2, 0.4 + random() * 0.7];
    for (const [colour, belly] of [
      [dark, 0.75],
      [light, -0.4],
    ] as const) {
      ctx.beginPath();
      ctx.moveTo(x - half, y + half / 4);
      ctx.quadraticCurveTo(x, y - bow, x + half, y - half / 4);
      ctx.quadraticCurveTo(x, y - bow + belly, x - half, y + half / 4);
      fill(ctx, colour);
    }
  });
  grit(ctx, area, light, dark);
};

function craters(ctx: CanvasRenderingContext2D, area: DetailArea): void {
  scatter(area, 5.5, 0.75, ([x, y], random) => {
    const radius = 0.25 + random() ** 4 * 1.9;
    disc(ctx, [x, y], radius * 1.2, '#ffffff0e');
    disc(ctx, [x, y], radius, '#00000030');
    disc(ctx, [x + radius * 0.14, y + radius * 0.16], radius * 0.8, '#ffffff14');
  });
  grit(ctx, area);
}

const PLATE = 10;

function plates(ctx: CanvasRenderingContext2D, area: DetailArea): void {
  const { right, bottom } = area.box;
  const box = { left: 0, top: 0, right: Math.ceil(right / PLATE) * PLATE, bottom: Math.ceil(bottom / PLATE) * PLATE };
  scatter({ ...area, box }, PLATE, 0, ([x, y], random, grain) => {
    const half = (PLATE * grain) / 2 - 0.08;
    rectangle(ctx, x - half, y - half, 2 * half, 2 * half, `rgb(190 215 255 / ${(0.03 + random() * 0.06).toFixed(3)})`);
    trace(ctx, [
      [x - half, y + half],
      [x - half, y - half],
      [x + half, y - half],
    ]);
    stroke(ctx, '#ffffff14', 0.1);
    trace(ctx, [
      [x - half, y + half],
      [x + half, y + half],
      [x + half, y - half],
    ]);
    stroke(ctx, '#00000050', 0.16);
    if (area.scale < FINE_SCALE) return;
    for (const dx of [-4.3, 4.3]) for (const dy of [-4.3, 4.3]) disc(ctx, [x + dx, y + dy], 0.14, '#ffffff28');
    if (random() < 0.2)
      for (let slat = -3; slat <= 3; slat++) rectangle(ctx, x - 2.2, y + slat * 0.55 - 0.12, 4.4, 0.24, '#00000038');
  });
}

export const SCENERY: Record<Look, Scenery> = {
  dust: {
    ground: '#555144',
    patches: ['#101018', '#e8d8a8', '14'],
    hill: ['#a5935f', '#968556', '#86774f', '#77694a', '#63563a'],
    litter: grit,
  },
  grass: {
    ground: '#4c5c38',
    patches: ['#0c1c10', '#cfd888', '1a'],
    hill: ['#94a35e', '#849555', '#74864c', '#657744', '#4a5a32'],
    litter: tufts,
  },
  snow: {
    ground: '#7d8999',
    patches: ['#3a4a6c', '#f0f6ff', '20'],
    hill: ['#d0d9e4', '#bcc7d5', '#a9b5c6', '#96a3b6', '#707e95'],
    litter: drifts('#ffffff30', '#2a3a6020'),
  },
  moon: {
    ground: '#4c4c56',
    patches: ['#08080f', '#d8d8e8', '1a'],
    hill: ['#9494a0', '#848490', '#747480', '#656571', '#484852'],
    litter: craters,
  },
  'red-desert': {
    ground: '#6d4a38',
    patches: ['#24100c', '#f0b078', '1a'],
    hill: ['#b98558', '#a9764f', '#986747', '#87593f', '#63402e'],
    litter: drifts('#ffd0a020', '#200a0428'),
  },
  deck: {
    ground: '#333a46',
    patches: ['#05070c', '#a8c0e0', '0e'],
    hill: ['#808c9e', '#717d8f', '#636e80', '#556071', '#333a46'],
    litter: plates,
  },
};
