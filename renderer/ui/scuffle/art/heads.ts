// A hero is drawn on a grid of 120. Every skull fills the same dome, from 30 to 90 across and from 28 down, so that
// any hair and helmet fit it.
import type { FaceParts } from '#shared/scuffle/looks';
import {
  box,
  cross,
  GLOW,
  INK,
  line,
  MAW,
  mirrored,
  oval,
  PAPER,
  RED,
  shaded,
  shape,
  shine,
  solid,
  TONGUE,
  tube,
  wash,
  YELLOW,
  type Mood,
} from './ink';

/** Its middle, and the radius of a lens that would cover it. */
export type Eye = readonly [x: number, y: number, lens: number];

interface Head {
  eyes: readonly Eye[];
  /** Ears and the like, which a closed helmet covers. */
  ears?: (skin: string) => string;
  skull: string;
  face: (mood: Mood, skin: string) => string;
}

const PAIR: readonly Eye[] = [
  [47, 60, 9.5],
  [73, 60, 9.5],
];
const WIDE: readonly Eye[] = [
  [45, 59, 11],
  [75, 59, 11],
];

const both = (art: string): string => mirrored(60, art);
const crosses = (y: number, colour = INK): string => both(line(cross(47, y, 4), 3.2, colour));
const cheeks = (y: number): string => both(wash(oval(39, y, 5, 3.4), '#ff5f7e', 0.35));
const humanEars = (skin: string): string => both(shape(oval(29, 62, 6, 7), skin) + line('M28 60q2 2 1 5', 1.8));

function brightEyes(mood: Mood): string {
  if (mood === 'out') return crosses(60);
  if (mood === 'cheer') return both(line('M42 62q5-8 10 0', 3.4));
  const eye = (x: number): string =>
    wash(oval(x, 60, 5.6, 6.2), '#fff') +
    wash(oval(x + 0.6, 60.2, 3.7, 4.7), INK) +
    wash(oval(x - 0.7, 58.2, 1.4), '#fff');
  return eye(47) + eye(73);
}

const BROWS: Record<Mood, string> = { ready: 'M41 51q5-3 11-1', cheer: 'M41 50q5-5 11-2', out: 'M41 52l10-4' };

const brows = (mood: Mood, width: number): string => both(line(BROWS[mood], width));

function mouth(mood: Mood, y: number, smile = `M51 ${y}q9 8 18-1`): string {
  if (mood === 'ready') return line(smile, 3);
  if (mood === 'out') return line(`M50 ${y + 3}q3.3-4 6.6 0t6.6 0t6.6 0`, 3);
  const open = `M48 ${y - 2}H72Q71 ${y + 10} 60 ${y + 10}T48 ${y - 2}Z`;
  return wash(open, MAW) + wash(oval(60, y + 7, 6, 3), TONGUE) + wash(box(49, y - 2, 22, 4), '#fff') + line(open, 2.6);
}

const SCREEN_FACES: Record<Mood, string> = {
  ready: line('M47 54v7M73 54v7', 7, '#62e8bf') + line('M52 70q8 7 16 0', 3.5, '#62e8bf'),
  cheer: both(line('M42 60l5-7 5 7', 3.6, '#62e8bf')) + wash('M49 66H71Q70 77 60 77T49 66Z', '#62e8bf'),
  out: crosses(57, RED) + line('M48 72h6l3-5 5 9 3-4h7', 2.6, RED),
};

const VISOR_LIGHTS: Record<Mood, string> = {
  ready: both(line('M43 59h8', 6, GLOW)),
  cheer: both(line('M41 62q6-9 12 0', 4, GLOW)),
  out: crosses(59, RED),
};

export const HEADS: Record<FaceParts['head'], Head> = {
  round: {
    eyes: PAIR,
    ears: humanEars,
    skull: 'M30 58a30 30 0 0 1 60 0v4q0 27-30 27T30 62Z',
    face: (mood) => cheeks(71) + brightEyes(mood) + brows(mood, 2.4) + line('M58 67q2 2 4 0', 2.2) + mouth(mood, 74),
  },
  rugged: {
    eyes: PAIR,
    ears: humanEars,
    skull: 'M30 58a30 30 0 0 1 60 0v18q0 7-7 11l-10 5H47l-10-5q-7-4-7-11Z',
    face: (mood) =>
      wash('M31 70q10 3 16 0h26q6 3 16 0v8l-16 13H47L31 78Z', INK, 0.12) +
      brightEyes(mood) +
      brows(mood, 4.4) +
      line('M61 61l3 8h-6', 2.4) +
      mouth(mood, 76, 'M50 78q12 5 21-4m-2-2l4 3') +
      line('M60 88v3', 2),
  },
  slender: {
    eyes: PAIR,
    ears: (skin) => humanEars(skin) + both(tube(oval(28, 73, 3.4), YELLOW, 1.6, 1.2)),
    skull: 'M30 58a30 30 0 0 1 60 0q0 20-17 28q-13 8-26 0Q30 78 30 58Z',
    face: (mood) =>
      cheeks(70) +
      brightEyes(mood) +
      brows(mood, 2) +
      line('M59 68h2', 2.2) +
      (mood === 'ready'
        ? both(line('M38.5 54.5q3 2.5 5 .5q5-3 9 1', 2.4)) + shape('M52 75q8 1 16-1q-2 7-8 7t-8-6Z', '#d63a62', 2.2)
        : mouth(mood, 74)),
  },
  elder: {
    eyes: PAIR,
    ears: humanEars,
    skull: 'M30 58a30 30 0 0 1 60 0q4 22-12 28q-18 9-36 0Q26 80 30 58Z',
    face: (mood, skin) =>
      line('M49 39q11-3 22 0M52 44q8-2 16 0', 1.6) +
      both(line('M42 68q5 2 9 0M46 73q-3 4-2 8', 1.6)) +
      brightEyes(mood) +
      both(tube(BROWS[mood], '#e8e8f0', 3.4, 1.5)) +
      mouth(mood, 77) +
      shape('M56 63q-5 10 4 10t4-10', skin, 2.4),
  },
  saucer: {
    eyes: WIDE,
    skull: 'M27 55q0-28 33-28t33 28q0 16-18 30q-15 11-30 0Q27 71 27 55Z',
    face: (mood) =>
      (mood === 'ready'
        ? both(wash('M34 50q20-2 21 18q-21 2-21-18Z', INK)) +
          wash(oval(42, 56, 3) + oval(73, 57, 3) + oval(48, 63, 1.3) + oval(79, 61, 1.3), '#fff')
        : brightEyes(mood)) +
      line('M58 71h0m4 0h0', 1.8) +
      mouth(mood, 76, 'M54 78q6 5 12 0'),
  },
  cyclops: {
    eyes: [[60, 57, 15]],
    ears: (skin) => both(shaded('M32 54L13 46q1 20 19 24Z', skin)),
    skull: 'M30 58a30 30 0 0 1 60 0q5 32-30 32T30 58Z',
    face: (mood) =>
      wash(oval(38, 68, 2.6) + oval(43, 74, 1.6) + oval(82, 66, 2.2) + oval(79, 73, 1.5), INK, 0.2) +
      shape(oval(60, 57, 13, 12), '#fff', 3) +
      (mood === 'out'
        ? line(cross(60, 57, 5), 3.4)
        : wash(oval(60, 57, 7.5), '#ff9150') +
          wash(oval(60, 57, mood === 'cheer' ? 5.5 : 4), INK) +
          wash(oval(57, 54, 2.2), '#fff')) +
      (mood === 'ready' ? both(shape('M49 78l2-7 4 9Z', PAPER, 1.8)) : '') +
      mouth(mood, 76, 'M46 76q14 10 28 0'),
  },
  cat: {
    eyes: WIDE,
    ears: (skin) => both(shape('M31 52Q19 36 22 17q17 3 28 15Z', skin) + wash('M31 41q-4-7-4-16q7 3 13 9Z', TONGUE)),
    skull: 'M30 58a30 30 0 0 1 60 0l7 9-6 2 4 8-8 1q-8 11-27 11T33 78l-8-1 4-8-6-2Z',
    face: (mood) =>
      wash('M57 30h6l-3 14ZM47 32l5-1 1 10ZM73 32l-5-1-1 10Z', INK, 0.3) +
      wash(oval(60, 76, 15, 10), PAPER, 0.85) +
      (mood === 'ready'
        ? both(shape('M38 56q11-7 16 7q-13 6-16-7Z', '#d9f56a', 2.4) + wash(oval(46.5, 59.5, 2, 4.6), INK))
        : brightEyes(mood)) +
      mouth(mood, 76, 'M51 76q5 5 9-2q4 7 9 2') +
      shape('M56 68h8l-4 4.5Z', TONGUE, 2) +
      both(line('M42 72l-9-1m10 6l-8 2', 1.6)),
  },
  squid: {
    eyes: WIDE,
    ears: (skin) => both(shaded('M32 46Q16 44 18 56q-4 10 13 14Z', skin)),
    skull: 'M30 58a30 30 0 0 1 60 0q0 16-12 22H42Q30 74 30 58Z',
    face(mood, skin) {
      const curls = {
        ready: 'M43 75q-1 16-11 13M54 76q2 14-4 22',
        cheer: 'M43 75q-10 13-18 1M54 76q0 22-13 16',
        out: 'M44 75v19M54 76v25',
      };
      return (
        wash(oval(50, 38, 4) + oval(66, 35, 2.6) + oval(74, 43, 3.4) + oval(60, 45, 2), '#fff', 0.4) +
        both(tube(curls[mood], skin, 6.5, 2.6)) +
        wash(oval(60, 70, 22, 8), skin) +
        both(shape(oval(45, 59, 8.5), '#fff3c4', 2.6)) +
        (mood === 'ready'
          ? both(line('M42.5 59h6', 5))
          : mood === 'out'
            ? both(line(cross(45, 59, 3.4), 3))
            : both(line('M40.5 61q4.5-7 9 0', 3)))
      );
    },
  },
  lizard: {
    eyes: WIDE,
    ears: () => both(shape('M34 44L17 38l6 13-11 8 12 6-5 13 15-4Z', '#ff9150') + line('M23 51l8 3m-7 11l7-2', 1.8)),
    skull: 'M30 58a30 30 0 0 1 60 0v6q7 26-30 26T30 64Z',
    face: (mood) =>
      wash('M60 31l5 5-5 5-5-5ZM60 43l4 4-4 4-4-4ZM49 37l3 3-3 3-3-3ZM71 37l3 3-3 3-3-3Z', INK, 0.25) +
      (mood === 'ready'
        ? both(shape(oval(45, 58, 8), YELLOW, 2.6) + wash(oval(46, 58.5, 2, 5), INK) + line('M37 52q8-5 16 1', 3))
        : brightEyes(mood)) +
      both(line('M55 68l1.5 1.5', 2.4)) +
      (mood === 'ready' ? both(shape('M45 78l3 6 3-4.5Z', PAPER, 1.6)) : '') +
      mouth(mood, 76, 'M38 74q22 14 44 0'),
  },
  tin: {
    eyes: WIDE,
    ears: (skin) => line('M60 30V17') + shape(oval(60, 14, 4.5), RED, 3) + both(shaded(box(22, 52, 10, 20, 3), skin)),
    skull: box(30, 30, 60, 58, 12),
    face: (mood) =>
      line('M31 44H89', 1.8) +
      line('M40 38h0m13 0h0m14 0h0m13 0h0', 2.6) +
      both(
        shape(oval(45, 59, 9), mood === 'out' ? PAPER : YELLOW, 3) +
          { ready: wash(oval(45.5, 59, 3.6), INK), cheer: line('M41 61q4-6 8 0', 3), out: line(cross(45, 59, 3.4), 3) }[
            mood
          ],
      ) +
      (mood === 'out'
        ? line('M45 78l6-4 6 6 6-6 6 6 6-4', 3)
        : shape(mood === 'cheer' ? 'M43 72H77Q75 84 60 84T43 72Z' : box(45, 73, 30, 9, 3), PAPER, 2.6) +
          line('M52.5 73v9m7.5-9v9m7.5-9v9', 2)),
  },
  visor: {
    eyes: PAIR,
    ears: (skin) => both(shape('M24 56L21 28l9 20Z', skin, 3) + shaded(oval(29, 61, 7, 10), skin)),
    skull: 'M30 58a30 30 0 0 1 60 0v12L74 90H46L30 70Z',
    face: (mood) =>
      shine('M39 43q4-7 12-9', 3) +
      line('M56 29v12h8V29', 2) +
      shape('M34 50H86v12l-8 7H42l-8-7Z', '#1e2642', 3) +
      VISOR_LIGHTS[mood] +
      line('M53 76v6m7-6v8m7-8v6', 2.6) +
      both(line('M42 69l4 20', 1.8)),
  },
  screen: {
    eyes: PAIR,
    ears: () => line('M58 30L47 14M62 30L76 12', 3) + shape(oval(46, 13, 3.4) + oval(77, 11, 3.4), YELLOW, 2.6),
    skull: box(27, 30, 66, 60, 16),
    face: (mood) =>
      shape(box(34, 41, 52, 40, 10), '#1e2642', 3) +
      wash('M39 50q1-5 7-5h8Z', '#fff', 0.35) +
      SCREEN_FACES[mood] +
      line('M72 85.5h0', 3.4, RED) +
      line('M45 85.5h12', 2),
  },
};

export const headArt = ({ skull, face }: Head, skin: string, mood: Mood): string =>
  solid(skull, skin, 5) + face(mood, skin);
