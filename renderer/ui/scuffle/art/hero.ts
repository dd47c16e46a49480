import { ASTRONAUT, type FaceParts } from '#shared/scuffle/looks';
import type { Face } from '#shared/scuffle/model';
import { EXTRAS } from './extras';
import { HAIRDOS } from './hairdos';
import { headArt, HEADS } from './heads';
import { HELMETS } from './helmets';
import {
  box,
  clipped,
  GLOW,
  line,
  mirrored,
  NAVY,
  oval,
  PAPER,
  RED,
  shaded,
  shape,
  solid,
  sparkle,
  STEEL,
  YELLOW,
  type Mood,
} from './ink';

const SHOULDERS = 'M14 124Q14 95 44 92H76Q106 95 106 124Z';

const both = (art: string): string => mirrored(60, art);

const OUTFITS: Record<FaceParts['outfit'], (suit: string, neck: string) => string> = {
  spacesuit: (suit) =>
    solid(SHOULDERS, suit, 7) +
    both(line('M31 99q5 10 3 22', 2.4)) +
    shape(box(39, 84, 42, 14, 7), PAPER, 3) +
    shape(box(47, 106, 26, 18, 3), PAPER, 2.6) +
    line('M54 113h0', 4.5, RED) +
    line('M61 113h6', 3, NAVY),
  uniform: (suit, neck) =>
    solid(SHOULDERS, suit, 7) +
    neck +
    both(shape('M60 101L47 87l-7 8 10 11Z', NAVY, 2.6) + shape('M17 104q6-10 19-11l2 7q-10 1-16 9Z', YELLOW, 2.6)) +
    line('M60 102v20', 2.4) +
    shape(sparkle(79, 111, 6.5), YELLOW, 2),
  jacket: (suit, neck) =>
    solid(SHOULDERS, suit, 7) +
    shape('M46 92H74L70 124H50Z', PAPER, 2.6) +
    neck +
    both(shaded('M46 86L33 93l5 9-3 5 16 15Z', suit)),
  armour: (suit, neck) =>
    solid(SHOULDERS, STEEL, 7) +
    neck +
    shape('M40 94l20 8 20-8v30H40Z', suit, 3) +
    shape(oval(60, 113, 5), GLOW, 2.4) +
    both(solid('M7 116Q6 92 34 92q6 12-2 22Z', suit, 3) + line('M18 106h0m9-5h0', 2.6)),
  overalls: (suit, neck) =>
    solid(SHOULDERS, PAPER, 7) +
    neck +
    shape('M36 93h9v15H75V93h9v31H36Z', suit, 3) +
    both(shape(oval(41, 110, 2.6), YELLOW, 1.8)) +
    line('M53 115h14v8H53Z', 2),
};

/** A hero, put together from back to front on a grid of 120. */
export function heroArt({ suit, skin, hair, parts = ASTRONAUT }: Face, mood: Mood): string {
  const head = HEADS[parts.head];
  const hairdo = HAIRDOS[parts.hairdo](hair);
  const helmet = HELMETS[parts.helmet](suit, skin);
  const inside = (art = ''): string => (helmet.room && art ? clipped(helmet.room, art) : art);
  const extra = EXTRAS[parts.extra](head.eyes, hair);
  const isOutermost = parts.extra === 'scarf';
  return [
    helmet.back,
    inside(hairdo.back),
    OUTFITS[parts.outfit](suit, shaded('M50 82H70V94q-10 11-20 0Z', skin)),
    inside(head.ears?.(skin)),
    headArt(head, skin, mood),
    isOutermost ? '' : extra,
    inside(hairdo.front),
    helmet.front,
    isOutermost ? extra : '',
  ].join('');
}
