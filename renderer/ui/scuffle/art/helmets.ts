import type { FaceParts } from '#shared/scuffle/looks';
import {
  box,
  GLOW,
  line,
  mirrored,
  NAVY,
  oval,
  PAPER,
  RED,
  shaded,
  shape,
  shine,
  solid,
  sparkle,
  STEEL,
  tube,
  wash,
  YELLOW,
} from './ink';

interface Helmet {
  /** Hair and ears show only within this outline. */
  room?: string;
  back?: string;
  front?: string;
}

const LEATHER = '#9a6238';
const UNDER_A_BRIM = box(0, 42, 120, 80);
const WINDOW = box(29, 33, 62, 57, 26);

const both = (art: string): string => mirrored(60, art);

export const HELMETS: Record<FaceParts['helmet'], (suit: string, skin: string) => Helmet> = {
  none: () => ({}),
  space: (suit) => ({
    room: oval(60, 58, 38),
    back:
      line('M93 32L103 14') +
      shape(oval(104, 12, 5.5), suit) +
      shape(box(11, 48, 98, 24, 8), suit) +
      wash(oval(60, 58, 38), NAVY),
    front:
      `<path d="${oval(60, 58, 41)}${WINDOW}" fill="${PAPER}" fill-rule="evenodd"/>` +
      shape('M52 18H68V33H52Z', suit, 3),
  }),
  bubble: (suit) => ({
    room: oval(60, 53, 47),
    back: wash(oval(60, 53, 48), '#dff6ff', 0.5),
    front:
      line(oval(60, 53, 48), 3) +
      line('M22 40q4-14 16-22M46 13l4-1', 4, '#fff') +
      solid(box(31, 91, 58, 11, 5.5), PAPER, 3) +
      line('M52 96.5h16', 3.5, suit),
  }),
  trooper: (suit) => ({
    room: box(32, 40, 56, 60),
    front:
      solid('M24 74V56Q24 20 60 20T96 56v18L84 90l-5-3 5-19V47Q60 41 36 47v21l5 19-5 3Z', suit, 5) +
      shape('M54 40L52 14q8-8 16 0l-2 26q-6 4-12 0Z', RED, 3) +
      both(shape(oval(25, 63, 6, 9), STEEL, 3)) +
      shine('M33 38q4-8 12-11', 3),
  }),
  pilot: () => ({
    room: UNDER_A_BRIM,
    front:
      solid('M25 58Q23 23 60 23T95 58v18q-2 9-10 6V48Q60 41 35 48v34q-8 3-10-6Z', LEATHER, 4) +
      tube('M28 40Q60 30 92 40', NAVY, 4, 2) +
      both(shape(oval(48, 33, 11, 9.5), YELLOW, 3) + shape(oval(48, 33, 6.5, 5.2), GLOW, 2)) +
      both(line('M30 73h0', 3.5, YELLOW)),
  }),
  captain: (suit) => ({
    room: UNDER_A_BRIM,
    front:
      solid('M31 38L20 22Q60 2 100 22L89 38Z', PAPER, 5) +
      shape('M31 32H89V42H31Z', suit, 3) +
      shape('M29 42H91Q82 50 60 49T29 42Z', NAVY, 3) +
      shape(sparkle(60, 26, 10), YELLOW, 2.4),
  }),
  ranger: (suit) => ({
    room: UNDER_A_BRIM,
    front:
      solid('M35 38L39 14q4-7 12-3q9 4 18 0q8-4 12 3l4 24Z', LEATHER, 5) +
      shape('M36 28q24 6 48 0l1 10H35Z', suit, 2.6) +
      solid('M8 28q12 10 52 9t52-9q-2 20-52 19T8 28Z', LEATHER, 3) +
      shape(sparkle(60, 25, 7), YELLOW, 2),
  }),
  headset: (suit) => ({
    front:
      tube('M27 56Q25 22 60 22T93 56', PAPER, 3.5, 2.4) +
      line('M26 68q2 15 16 15', 3) +
      shape(oval(43, 83, 4, 3.2), NAVY, 2.4) +
      line('M97 54l5-20', 2.6) +
      shape(oval(102, 33, 3), RED, 2.2) +
      both(solid(box(20, 50, 12, 23, 6), suit, 2)),
  }),
  feelers: (suit, skin) => ({
    back: both(
      tube('M48 32Q46 16 34 13', skin, 3, 2.4) +
        shaded(oval(31, 12, 6.5), suit) +
        wash(oval(29.5, 10.5, 2.4), '#fff', 0.8),
    ),
  }),
};
