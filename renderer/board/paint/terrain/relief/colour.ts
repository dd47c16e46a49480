/** 0xRRGGBB. A plain number, so that a million pixels make no garbage. */
export type Colour = number;

export const unit = (value: number): number => (value < 0 ? 0 : value > 1 ? 1 : value);

/** 0 at `from`, 1 at `to`, and an S-curve between. */
export function ease(from: number, to: number, value: number): number {
  const share = unit((value - from) / (to - from));
  return share * share * (3 - 2 * share);
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const taken = (unit(share) * 256) | 0;
  const left = 256 - taken;
  const redAndBlue = (Math.imul(from & 0xff00ff, left) + Math.imul(to & 0xff00ff, taken) + 0x800080) >>> 8;
  const green = ((from & 0xff00) * left + (to & 0xff00) * taken + 0x8000) >>> 8;
  return (redAndBlue & 0xff00ff) | (green & 0xff00);
}

export const darker = (colour: Colour, share: number): Colour => mix(colour, 0x05060e, share);
export const paler = (colour: Colour, share: number): Colour => mix(colour, 0xffffff, share);

export const cssOf = (colour: Colour): string => `#${colour.toString(16).padStart(6, '0')}`;

/** Colours from dark to light. */
export class Ramp {
  readonly #steps: Int32Array;

  constructor(...stops: Colour[]) {
    this.#steps = Int32Array.from({ length: 256 }, (_, step) => {
      const along = (step / 256) * (stops.length - 1);
      const stop = Math.floor(along);
      return mix(stops[stop] ?? 0, stops[stop + 1] ?? 0, along - stop);
    });
  }

  at(share: number): Colour {
    return this.#steps[(unit(share) * 255) | 0] ?? 0;
  }
}
