// What the backdrops have in common. They are drawn on a grid of 1600 by 900, and are duller than the cast before them.
import { seeded } from '#shared/random';
import { box, clipped, moved, oval, solid, sparkle, wash } from './ink';

export const WIDTH = 1600;
export const HEIGHT = 900;

/** Draws something a number of times, with dice that always fall alike. */
export function scattered(
  count: number,
  seed: number,
  draw: (upTo: (most: number) => number, index: number) => string,
): string {
  const random = seeded(seed);
  return Array.from({ length: count }, (_, index) => draw((most) => Math.round(random() * most), index)).join('');
}

/** Flat bands of colour from the top down, which bow upwards like a dawn. */
export const sky = (top: string, bands: readonly (readonly [y: number, colour: string])[]): string =>
  wash(box(0, 0, WIDTH, HEIGHT), top) +
  bands.map(([y, colour]) => wash(`M0 ${y}Q800 ${y - 110} 1600 ${y}V900H0Z`, colour)).join('');

export const stars = (count: number, depth: number): string =>
  wash(
    scattered(count, 1, (upTo) => oval(upTo(WIDTH), upTo(depth), 2 + upTo(2))),
    '#fff',
    0.7,
  ) +
  wash(
    scattered(count / 7, 2, (upTo) => sparkle(upTo(WIDTH), upTo(depth), 10 + upTo(12))),
    '#fff3c4',
  );

export const placed = (x: number, y: number, size: number, art: string, degrees = 0): string =>
  moved(`translate(${x} ${y}) rotate(${degrees}) scale(${size})`, art);

const GLOBE = oval(0, 0, 100);

/** These have a radius of 100. */
export const moon = (colour: string): string =>
  solid(GLOBE, colour, 22) +
  wash(oval(-34, -28, 22) + oval(26, 30, 15) + oval(-30, 44, 10) + oval(30, -48, 9), '#10132a', 0.16);

export const ringedPlanet = (colour: string, ring: string): string =>
  `<path d="${oval(0, 0, 190, 46)}${oval(0, 0, 138, 26)}" fill="${ring}" fill-rule="evenodd"/>` +
  solid(GLOBE, colour, 22) +
  clipped(
    GLOBE,
    wash(
      'M-100-62Q0-40 100-62v20Q0-20-100-42ZM-100-18Q0 4 100-18v9Q0 13-100-9ZM-100 58Q0 80 100 58v14Q0 94-100 72Z',
      '#fff',
      0.22,
    ),
  ) +
  wash('M-190 0a190 46 0 0 0 380 0h-52a138 26 0 0 1-276 0Z', ring) +
  '<path d="M-190 0a190 46 0 0 0 380 0M138 0a138 26 0 0 1-276 0" fill="none"/>';

export const rocket = (): string =>
  wash('M-60-14L-190 0L-60 14Z', '#ff9150') +
  wash('M-60-8L-130 0L-60 8Z', '#ffd83d') +
  solid('M-30-24L-74-52L-62 0L-74 52L-30 24Z', '#e0508c', 4) +
  solid('M-62-18Q20-50 84 0Q20 50-62 18Z', '#f2f4fb', 8) +
  solid(oval(22, 0, 14), '#7fe3ff', 3);
