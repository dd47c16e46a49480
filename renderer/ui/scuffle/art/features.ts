// What the creatures have in common. They are drawn on a grid of 200, and stand on its bottom edge.
import { cross, INK, line, mirrored, oval, PAPER, shape, TONGUE, wash, YELLOW } from './ink';

/** Draws a creature in a colour, ready or Taken Out. */
export type CreatureArt = (hide: string, out: boolean) => string;

export const both = (art: string): string => mirrored(100, art);

export const eye = (x: number, y: number, radius: number, out: boolean, white = YELLOW): string =>
  shape(oval(x, y, radius), out ? PAPER : white, Math.min(5, radius / 2.4)) +
  (out
    ? line(cross(x, y, radius * 0.42), Math.min(5, radius / 2.6))
    : wash(oval(x, y + radius * 0.14, radius * 0.34, radius * 0.48), INK) +
      wash(oval(x - radius * 0.14, y - radius * 0.06, radius * 0.13), '#fff'));

export const lollingMouth = (y: number): string =>
  shape(`M102 ${y}v16a11 11 0 0 0 22 0v-16Z`, TONGUE, 4) + line(`M70 ${y + 3}q8-10 16-3t16 0h28`);
