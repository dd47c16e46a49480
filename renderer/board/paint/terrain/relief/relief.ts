import type { Box } from '#shared/geometry/points';
import type { Random } from '#shared/random';
import { mix, unit, type Colour } from './colour';
import { randomAt } from './noise';
import { boxOf, eachCell, type Pane } from './pane';
import { sheet } from './sheets';

/** Bare ground is no higher than this. */
export const RIPPLES = 0.25;

/** A part of the table as a model, before it is lit. Heights are in centimetres. Making one wipes the last. */
export class Relief {
  readonly scale: number;
  readonly box: Box;
  /** The height of the land. */
  readonly land: Float32Array;
  /** The height above the land of what stands on it, so that a wood climbs a hill. */
  readonly standing: Float32Array;
  readonly colour: Int32Array;
  /** The colour of the light that it gives off. */
  readonly glow: Int32Array;
  readonly gloss: Float32Array;

  constructor(readonly pane: Pane) {
    const pixels = pane.width * pane.height;
    this.scale = pane.scale;
    this.box = boxOf(pane);
    this.land = sheet('land', Float32Array, pixels);
    this.standing = sheet('standing', Float32Array, pixels);
    this.colour = sheet('colour', Int32Array, pixels);
    this.glow = sheet('glow', Int32Array, pixels);
    this.gloss = sheet('gloss', Float32Array, pixels);
  }

  /** The columns and rows of pixels that a box touches. `right` and `bottom` are past the end. */
  pixelsIn({ left, top, right, bottom }: Box): Box {
    const { scale, x, y, width, height } = this.pane;
    return {
      left: Math.max(0, Math.floor(left * scale) - x),
      top: Math.max(0, Math.floor(top * scale) - y),
      right: Math.min(width, Math.ceil(right * scale) - x),
      bottom: Math.min(height, Math.ceil(bottom * scale) - y),
    };
  }

  each(box: Box, visit: (pixel: number, x: number, y: number) => void): void {
    const { scale, x, y, width } = this.pane;
    const { left, top, right, bottom } = this.pixelsIn(box);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++)
        visit(row * width + column, (x + column + 0.5) / scale, (y + row + 0.5) / scale);
    }
  }

  /** Visits a spot in each cell of a grid, as far as `margin` beyond the pane. */
  strew(seed: number, step: number, margin: number, place: (x: number, y: number, random: Random) => void): void {
    eachCell(boxOf(this.pane, margin), step, (column, row) => {
      const random = randomAt(seed, column, row);
      place((column + random()) * step, (row + random()) * step, random);
    });
  }

  /** How much of a pixel is covered, when its middle is so far inside a shape. */
  cover(inset: number): number {
    return unit(inset * this.scale + 0.5);
  }

  /** The same for a line, which fades when it is thinner than a pixel. */
  line(offset: number, width: number): number {
    return this.cover(width / 2 - offset) - this.cover(-width / 2 - offset);
  }

  tint(pixel: number, colour: Colour, share: number): void {
    this.colour[pixel] = mix(this.colour[pixel] ?? 0, colour, share);
  }

  shine(pixel: number, colour: Colour, share: number): void {
    this.glow[pixel] = mix(this.glow[pixel] ?? 0, colour, share);
  }

  /** Covers whatever was there with a new surface. */
  lay(pixel: number, height: number, colour: Colour, share: number, gloss = 0): void {
    const { standing } = this;
    standing[pixel] = (standing[pixel] ?? 0) * (1 - share) + height * share;
    this.gloss[pixel] = (this.gloss[pixel] ?? 0) * (1 - share) + gloss * share;
    this.tint(pixel, colour, share);
    if (this.glow[pixel]) this.shine(pixel, 0, share);
  }

  /** Takes the ripples out of the land, and leaves a hill standing. */
  smooth(pixel: number, share: number): void {
    const height = this.land[pixel] ?? 0;
    this.land[pixel] = height + (Math.max(0, height - RIPPLES) - height) * share;
  }
}
