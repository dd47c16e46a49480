import { unit } from './colour';
import type { Pane } from './pane';
import type { Relief } from './relief';
import { sheet } from './sheets';

type Rgb = readonly [number, number, number];

export interface Daylight {
  sun: Rgb;
  sky: Rgb;
}

/** How far round a spot the things are that darken it, in centimetres. */
export const CORNER_REACH = 0.35;
/** How far a shadow falls to the east and to the south, at most. */
export const SHADOW_REACH = 2.4;
/** How much lower a shadow is for each centimetre to the east and south. The sun is in the north-west. */
const SHADOW_DROP = 1.3;

function heightsOf({ land, standing }: Relief): Float32Array {
  const heights = sheet('heights', Float32Array, land.length);
  for (let pixel = 0; pixel < land.length; pixel++) heights[pixel] = (land[pixel] ?? 0) + (standing[pixel] ?? 0);
  return heights;
}

/** The height below which each pixel is in shadow. It comes from the neighbours towards the sun. */
function shadowsOver(heights: Float32Array, { width, height, scale }: Pane): Float32Array {
  const shadows = sheet('shadows', Float32Array, heights.length);
  shadows.set(heights);
  const drop = SHADOW_DROP / scale;
  for (let row = 1; row < height; row++) {
    for (let pixel = row * width + 1; pixel < (row + 1) * width; pixel++) {
      const beside = (shadows[pixel - 1] ?? 0) + (shadows[pixel - width] ?? 0);
      const cast = (shadows[pixel - width - 1] ?? 0) * 0.6 + beside * 0.2 - drop * 0.8;
      if (cast > (shadows[pixel] ?? 0)) shadows[pixel] = cast;
    }
  }
  return shadows;
}

/** The mean height round each pixel. It is right except within `reach` of an edge. */
function surroundingsOf(heights: Float32Array, width: number, reach: number): Float32Array {
  const means = sheet('surroundings', Float32Array, heights.length);
  const columns = new Float64Array(width);
  const span = 2 * reach + 1;
  for (let first = 0, row = 0; first < heights.length; first += width, row++) {
    const [gone, middle] = [first - span * width, first - reach * width - reach];
    for (let column = 0, sum = 0; column < width; column++) {
      const down =
        (columns[column] ?? 0) + (heights[first + column] ?? 0) - (gone < 0 ? 0 : (heights[gone + column] ?? 0));
      columns[column] = down;
      sum += down - (column < span ? 0 : (columns[column - span] ?? 0));
      if (row > reach) means[middle + column] = sum / (span * span);
    }
  }
  return means;
}

/** What is worked out for the whole relief before any of it is lit. */
interface Survey {
  heights: Float32Array;
  shadows: Float32Array;
  surroundings: Float32Array;
}

/** Lights as many pixels as `lit` holds, from `first` on. */
function lightRow(relief: Relief, survey: Survey, { sun, sky }: Daylight, first: number, lit: Int32Array): void {
  const { standing, colour, glow, gloss } = relief;
  const { heights, shadows, surroundings } = survey;
  const { width } = relief.pane;
  const slope = relief.scale * 0.5;
  for (let out = 0, pixel = first; out < lit.length; out++, pixel++) {
    const here = heights[pixel] ?? 0;
    // A roof does not take the slope of the hill under it.
    const surface = (standing[pixel] ?? 0) > 0.3 ? standing : heights;
    const east = ((surface[pixel + 1] ?? 0) - (surface[pixel - 1] ?? 0)) * slope;
    const south = ((surface[pixel + width] ?? 0) - (surface[pixel - width] ?? 0)) * slope;
    const level = 1 / Math.sqrt(east * east + south * south + 1);
    const sunlit = 1 - unit(((shadows[pixel] ?? 0) - here) * 7);
    const direct = unit((0.5 * (east + south) + 0.707) * level) * sunlit;
    const sunk = (surroundings[pixel] ?? 0) - here;
    // Straight where it is nearly flat, which is nearly everywhere.
    const open = sunk > 0.05 ? 1 / (0.92 + sunk * 2.9) : sunk < -0.16 ? 1.2 : 1 - sunk * 1.25;
    const fromSun = direct * (0.6 + 0.4 * open);
    const fromSky = open * (0.72 + 0.28 * level);
    const shiny = gloss[pixel] ?? 0;
    const glint = shiny > 0 ? shiny * sunlit * glintOf((0.27 * (east + south) + 0.924) * level) : 0;
    const paint = colour[pixel] ?? 0;
    const own = glow[pixel] ?? 0;
    const red = (((paint >> 16) * (sun[0] * fromSun + sky[0] * fromSky) + glint) | 0) + (own >> 16);
    const green = ((((paint >> 8) & 255) * (sun[1] * fromSun + sky[1] * fromSky) + glint) | 0) + ((own >> 8) & 255);
    const blue = (((paint & 255) * (sun[2] * fromSun + sky[2] * fromSky) + glint) | 0) + (own & 255);
    lit[out] = Math.min(255, red) | (Math.min(255, green) << 8) | (Math.min(255, blue) << 16) | (255 << 24);
  }
}

/** Lights a part of a relief, which must go beyond it by the reach of corners and shadows. Gives RGBA. */
export function light(relief: Relief, part: Pane, daylight: Daylight): Uint8ClampedArray<ArrayBuffer> {
  const { pane } = relief;
  const heights = heightsOf(relief);
  const reach = Math.max(1, Math.round(CORNER_REACH * pane.scale));
  const survey = {
    heights,
    shadows: shadowsOver(heights, pane),
    surroundings: surroundingsOf(heights, pane.width, reach),
  };
  const lit = new Int32Array(part.width * part.height);
  for (let row = 0; row < part.height; row++) {
    const first = (part.y - pane.y + row) * pane.width + part.x - pane.x;
    lightRow(relief, survey, daylight, first, lit.subarray(row * part.width, (row + 1) * part.width));
  }
  return new Uint8ClampedArray(lit.buffer);
}

/** `facing` is 1 where a surface mirrors the sun. */
function glintOf(facing: number): number {
  const near = unit((facing - 0.9) * 10);
  return near * near * near * 150;
}
