import type { FaceParts } from '#shared/scuffle/looks';
import { line, mirrored, oval, shaded, shape, solid, wash, YELLOW } from './ink';

/** What hangs behind the head, and what lies over it. */
type Hairdo = (hair: string) => { back?: string; front?: string };

const gloss = (path: string): string => `<g opacity=".35">${line(path, 2.6, '#fff')}</g>`;
const locks = (outline: string, hair: string, light: string): string => solid(outline, hair, 4) + gloss(light);

const CURLS = 'a8 8 0 0 1-7-11a9 9 0 0 1-15-4a9 9 0 0 1-16 0a9 9 0 0 1-15 4a8 8 0 0 1-7 11';

const parted = (hair: string): string =>
  locks('M29 60Q24 25 60 25T91 60Q84 44 68 43Q62 41 60 35Q58 41 52 43Q36 44 29 60Z', hair, 'M38 39q4-6 12-8');

export const HAIRDOS: Record<FaceParts['hairdo'], Hairdo> = {
  none: () => ({}),
  fringe: (hair) => ({ front: locks('M29 58Q24 25 60 25T91 58Q80 50 75 39Q58 50 35 47Z', hair, 'M40 37q6-6 16-7') }),
  spikes: (hair) => ({
    front: locks(
      'M30 58L20 42l9-1-7-17 16 4 2-17 13 11 10-16 7 16 15-9-1 16 15-2-8 14 8 3-9 14-7-15-8 4-6-8-9 8-7-8-8 8-7-4Z',
      hair,
      'M44 30l1-8m16 6l2-9',
    ),
  }),
  curls: (hair) => ({
    back: locks(
      'M28 76a12 12 0 0 1-10-19a13 13 0 0 1 2-22a14 14 0 0 1 17-17a15 15 0 0 1 23-6a15 15 0 0 1 23 6a14 14 0 0 1 17 17a13 13 0 0 1 2 22a12 12 0 0 1-10 19Z',
      hair,
      'M27 33q1-8 9-8m8-6q4-5 10-2',
    ),
    front: wash('M26 54Q22 23 60 23T94 54H90' + CURLS + 'Z', hair) + line('M90 54' + CURLS),
  }),
  bob: (hair) => ({
    back: shaded('M22 58Q20 23 60 23T98 58q3 22-6 27H28q-9-5-6-27Z', hair),
    front: locks('M23 72Q16 23 60 23T97 72q-3 9-12 10q4-18-2-36H37q-6 18-2 36q-9-1-12-10Z', hair, 'M33 40q6-9 18-11'),
  }),
  long: (hair) => ({
    back: shaded('M24 56Q22 23 60 23T96 56q0 14 7 26q5 16-12 22H29q-17-6-12-22q7-12 7-26Z', hair),
    front: locks('M24 74Q16 23 60 23T96 72Q84 60 80 40Q62 50 38 47Q36 64 24 74Z', hair, 'M35 39q7-9 20-10'),
  }),
  bun: (hair) => ({
    back:
      line('M42 22L79 8', 3) + shape(oval(80, 8, 3), YELLOW, 2.4) + locks(oval(60, 18, 13, 12), hair, 'M52 16q2-5 7-5'),
    front: parted(hair),
  }),
  bunches: (hair) => ({
    back: mirrored(
      60,
      shape('M34 38Q16 26 13 46q-1 14 5 26q12-8 13-24Z', hair) + shape(oval(31, 39, 4.5), '#ff5a5a', 2.6),
    ),
    front: parted(hair),
  }),
  mohawk: (hair) => ({
    front: locks('M53 41L43 19l9 3-1-15 9 8 7-11 3 15 9-3-12 25q-7 5-14 0Z', hair, 'M57 32l-1-11'),
  }),
  quiff: (hair) => ({
    front: locks(
      'M30 62Q24 44 30 34Q28 14 52 14q18 0 36-6q4 10-2 18q10 12 4 36l-5-4-3-16Q60 49 38 42l-3 16Z',
      hair,
      'M39 28q4-8 16-7q10 0 20-3',
    ),
  }),
};
