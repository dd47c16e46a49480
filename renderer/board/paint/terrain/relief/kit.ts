import type { Point } from '#shared/geometry/points';
import type { Random } from '#shared/random';
import { darker, mix, unit, type Colour } from './colour';
import type { Field } from './field';
import { clouds } from './noise';
import type { Relief } from './relief';

/** What turns a box into a dome, a pipe, a leaf or a crystal. */
export interface Form {
  /** In radians. */
  turn?: number;
  /** The radius of its corners, or how much is cut off them. */
  round?: number;
  cut?: number;
  /** Its top climbs by `rise` over the first `bevel` from its edge, in a straight line unless it is `curved`. */
  bevel?: number;
  rise?: number;
  curved?: boolean;
  /** The colour at the foot of the bevel. */
  rim?: Colour;
  /** How much higher it is for each centimetre of its length. */
  tilt?: number;
  /** The height of the lumps on it. */
  rough?: number;
  gloss?: number;
  glow?: number;
  opacity?: number;
  /** Only where this is more than `inset`. */
  within?: Field;
  inset?: number;
}

/** Builds things on a relief, about a point and along a bearing. Sizes are from the middle to a side. */
export class Kit {
  readonly #cos: number;
  readonly #sin: number;

  constructor(
    readonly relief: Relief,
    readonly x: number,
    readonly y: number,
    readonly angle = 0,
  ) {
    this.#cos = Math.cos(angle);
    this.#sin = Math.sin(angle);
  }

  /** On the table. */
  place(u: number, v: number): Point {
    return [this.x + u * this.#cos - v * this.#sin, this.y + u * this.#sin + v * this.#cos];
  }

  at(u: number, v: number, turn = 0): Kit {
    return new Kit(this.relief, ...this.place(u, v), this.angle + turn);
  }

  /** Whether anything within `radius` could show. */
  reaches(radius: number): boolean {
    const { left, top, right, bottom } = this.relief.box;
    return this.x + radius > left && this.x - radius < right && this.y + radius > top && this.y - radius < bottom;
  }

  /** Evenly round, each facing outwards. */
  around(count: number, radius: number, build: (kit: Kit, index: number) => void): void {
    for (let index = 0; index < count; index++) {
      const turn = (2 * Math.PI * index) / count;
      build(this.at(radius * Math.cos(turn), radius * Math.sin(turn), turn), index);
    }
  }

  /** It shows wherever it is higher than what is there. With no height, it is paint on whatever is there. */
  box(u: number, v: number, a: number, b: number, height: number | null, colour: Colour, form: Form = {}): void {
    const { turn = 0, round = 0, cut = 0, bevel = 0.06, rise = 0.04, curved = false, rim = colour, tilt = 0 } = form;
    const { rough = 0, gloss = 0, glow = 0, opacity = 1, within, inset: least = 0 } = form;
    const { relief } = this;
    const { standing } = relief;
    const { scale, x: paneX, y: paneY, width } = relief.pane;
    const x = this.x + u * this.#cos - v * this.#sin;
    const y = this.y + u * this.#sin + v * this.#cos;
    const cos = turn === 0 ? this.#cos : Math.cos(this.angle + turn);
    const sin = turn === 0 ? this.#sin : Math.sin(this.angle + turn);
    const east = Math.abs(cos) * (a - round) + Math.abs(sin) * (b - round) + round + 0.5 / scale;
    const south = Math.abs(sin) * (a - round) + Math.abs(cos) * (b - round) + round + 0.5 / scale;
    const pixels = relief.pixelsIn({ left: x - east, top: y - south, right: x + east, bottom: y + south });
    const strength = opacity * unit(2 * a * scale) * unit(2 * b * scale);
    const highest = height === null ? Infinity : height + Math.max(0, rise) + Math.abs(tilt) * a + rough;
    const isLevel = Math.abs(sin) < 0.01;
    const slant = isLevel ? 0 : cos / sin;
    const spread = isLevel ? 1e6 : (b * scale + 1) / Math.abs(sin) + 1;

    for (let row = pixels.top; row < pixels.bottom; row++) {
      const dy = (paneY + row + 0.5) / scale - y;
      // Only as much of the row as lies between its two long sides.
      const middle = (x + dy * slant) * scale - paneX;
      const end = Math.min(pixels.right, middle + spread);
      for (let column = Math.max(pixels.left, Math.floor(middle - spread)) | 0; column < end; column++) {
        const pixel = row * width + column;
        if (highest < (standing[pixel] ?? 0)) continue;
        const dx = (paneX + column + 0.5) / scale - x;
        const along = dx * cos + dy * sin;
        let inset = insetOf(a - Math.abs(along), b - Math.abs(dy * cos - dx * sin), round, cut);
        if (within) inset = Math.min(inset, within.at(x + dx, y + dy) - least);
        const share = unit(inset * scale + 0.5) * strength;
        if (share === 0) continue;
        if (height === null) relief.tint(pixel, colour, share);
        else {
          const up = unit(inset / bevel);
          let top = height + rise * (curved ? Math.sqrt(up * (2 - up)) : up) + tilt * along;
          const lump = rough === 0 ? 0 : clouds(dx * 4 + a * 90, dy * 4 + height * 90);
          top += lump * rough;
          if (top < (standing[pixel] ?? 0)) continue;
          relief.lay(pixel, top, mix(rim, colour, up + lump * 0.4), share, gloss);
        }
        if (glow > 0) relief.shine(pixel, colour, glow * share);
      }
    }
  }

  paint(u: number, v: number, a: number, b: number, colour: Colour, form?: Form): void {
    this.box(u, v, a, b, null, colour, form);
  }

  disc(u: number, v: number, radius: number, height: number | null, colour: Colour, form?: Form): void {
    this.box(u, v, radius, radius, height, colour, { round: radius, ...form });
  }

  /** A ball, or a pipe if it is longer than it is wide, sunk to its middle at `height`. */
  dome(u: number, v: number, a: number, b: number, height: number, colour: Colour, form?: Form): void {
    const radius = Math.min(a, b);
    this.box(u, v, a, b, height, colour, { round: radius, bevel: radius, rise: radius * 0.8, curved: true, ...form });
  }

  /** A light that falls on what is round it. */
  halo(u: number, v: number, radius: number, colour: Colour, strength: number): void {
    const { relief } = this;
    const [x, y] = this.place(u, v);
    relief.each({ left: x - radius, top: y - radius, right: x + radius, bottom: y + radius }, (pixel, atX, atY) => {
      const near = 1 - Math.sqrt((atX - x) * (atX - x) + (atY - y) * (atY - y)) / radius;
      if (near > 0) relief.shine(pixel, colour, near * near * strength);
    });
  }

  lamp(u: number, v: number, a: number, b: number, colour: Colour): void {
    this.halo(u, v, Math.min(a, b) + 0.36, colour, 0.34);
    this.paint(u, v, a, b, colour, { round: Math.min(a, b), glow: 0.85 });
  }

  /** Bars across a panel, as on a vent or a solar cell. */
  slats(u: number, v: number, a: number, b: number, pitch: number, colour: Colour, opacity = 1): void {
    const count = Math.max(1, Math.round((2 * a) / pitch));
    for (let slat = 0; slat < count; slat++)
      this.paint(u - a + ((slat + 0.5) * 2 * a) / count, v, pitch * 0.2, b, colour, { opacity });
  }

  /** Two broken blocks, one through the other. */
  stone(radius: number, colour: Colour, random: Random): void {
    if (!this.reaches(2 * radius + 0.5)) return;
    for (const size of [radius, radius * 0.75]) {
      const b = size * (0.6 + random() * 0.3);
      const form = { turn: random() * 3, cut: b * 0.6, bevel: b * 0.65, rise: b * 0.8, tilt: random() * 0.5 - 0.25 };
      const aside = (radius - size) * 1.6;
      this.box(aside, aside * (random() - 0.5), size, b, size * 0.3, colour, { ...form, rim: darker(colour, 0.2) });
    }
  }
}

/** How far inside a box a point is, given how far it is from an end and from a side. */
function insetOf(end: number, side: number, round: number, cut: number): number {
  if (end < round && side < round) return round - Math.sqrt((round - end) ** 2 + (round - side) ** 2);
  const plain = end < side ? end : side;
  return cut > 0 ? Math.min(plain, (end + side - cut) * Math.SQRT1_2) : plain;
}
