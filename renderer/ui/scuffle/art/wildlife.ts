// The ready-made opponents that grew, or were left to.
import { both, eye, lollingMouth, type CreatureArt } from './features';
import {
  box,
  GLOW,
  INK,
  line,
  MAW,
  moved,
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
  TONGUE,
  tube,
  wash,
  YELLOW,
} from './ink';

export const rat: CreatureArt = (hide, out) =>
  tube(out ? 'M150 190q40 6 38-22' : 'M150 190q44-6 32-44q-6-18 8-28', TONGUE, 6, 4) +
  solid('M44 204Q44 146 100 146T156 204Z', hide, 10) +
  wash(oval(100, 200, 28, 30), PAPER, 0.6) +
  shape(oval(42, 54, 31), hide) +
  wash(oval(45, 57, 19), TONGUE) +
  shape('M128 62a31 31 0 0 1 42-37l-4 17 16-5a31 31 0 0 1-32 47Z', hide) +
  wash(oval(154, 59, 15, 16), TONGUE) +
  tube(oval(19, 82, 8), YELLOW, 3.5, 2.5) +
  solid('M42 104Q44 60 88 56l4-14 9 12 12-11 1 14q42 5 44 47l10 12-12 3q-18 38-56 40q-38-2-56-40l-12-3Z', hide, 9) +
  shape('M44 90Q72 74 100 90Q128 74 156 90l1 16Q130 124 100 106Q70 124 43 106Z', NAVY, 4) +
  eye(74, 98, 12, out) +
  eye(126, 98, 12, out) +
  (out
    ? lollingMouth(140)
    : shape('M89 138v20h22v-20', PAPER, 4) +
      line('M100 138v19', 3) +
      line('M68 130q16 15 32 5q18 10 34-8', 4.5) +
      both(line('M58 80l30 11', 6))) +
  shape(oval(100, 124, 11, 8), TONGUE, 4) +
  both(line('M60 124l-40-2m42 11l-36 10', 3)) +
  (out
    ? ''
    : shape('M82 178l9-11h18l9 11-18 21Z', GLOW, 4) +
      line('M83 178h34', 2.5) +
      both(shape(oval(76, 186, 11, 9), TONGUE, 4)) +
      shape(sparkle(130, 166, 10), '#fff', 2.5));

const mite = (hide: string, out: boolean): string =>
  line('M-26 12l-16 6-3 13M26 12l16 6 3 13M-16 24l-8 14M16 24l8 14M-10-26l-8-16M10-26l8-16', 5) +
  shape(oval(-19, -44, 5) + oval(19, -44, 5), YELLOW, 3.5) +
  solid(oval(0, 0, 34, 29), hide, 6) +
  eye(-13, -5, 10, out, PAPER) +
  eye(13, -5, 10, out, PAPER) +
  (out
    ? line('M-10 16q5-6 10 0t10 0', 4)
    : line('M-24-19l20 7M24-19l-20 7', 5) +
      shape('M-16 10H16Q12 24 0 24T-16 10Z', MAW, 3.5) +
      wash('M-12 11l4 8 4-8ZM4 11l4 8 4-8Z', PAPER));

export const swarm: CreatureArt = (hide, out) =>
  tube('M12 206Q40 170 70 180T150 176Q196 170 178 120', '#ff9150', 10, 4.5) +
  tube('M24 206Q0 140 36 100', '#3f7fe0', 8, 4.5) +
  (out ? '' : shape('M104 8L88 36h13l-7 24 25-33h-14l11-19Z', YELLOW, 3.5)) +
  [
    'translate(42 56) rotate(-16) scale(.72)',
    'translate(156 54) rotate(18) scale(.76)',
    'translate(164 128) rotate(10) scale(.66)',
    'translate(34 136) rotate(-8) scale(.62)',
    'translate(100 142) scale(1.3)',
  ]
    .map((place) => moved(place, mite(hide, out)))
    .join('');

export const casserole: CreatureArt = (hide, out) =>
  line('M24 76q-10-12 0-22t0-22M180 84q10-10 0-20t2-20', 5, '#93d84e') +
  tube('M146 112L178 98', STEEL, 6, 4) +
  both(tube('M34 160H16q-8 10 0 20h20', '#3f7fe0', 7, 4)) +
  solid('M34 150Q26 62 100 58T166 150Z', hide, 10) +
  shape(oval(50, 112, 6) + oval(146, 122, 7) + oval(138, 84, 5), '#93d84e', 3) +
  shape('M52 88l12-5 4 11-12 5Z', RED, 3) +
  moved(
    out ? 'rotate(20 100 70) translate(6 -4)' : 'rotate(-11 100 60)',
    shape(box(88, 16, 24, 16, 6), NAVY) +
      solid('M42 62Q48 28 100 28T158 62Z', '#3f7fe0', 7) +
      shape(box(34, 56, 132, 12, 6), PAPER),
  ) +
  eye(80, 96, 16, out, PAPER) +
  eye(120, 98, 12, out, PAPER) +
  (out
    ? line('M76 128q8-9 16 0t16 0t16 0')
    : line('M62 77l34 11M136 83l-28 8', 6) +
      shape('M62 142Q66 118 100 118T138 142Z', MAW) +
      shape('M76 124l4 12 10-15M108 120l9 14 6-10', PAPER, 3)) +
  solid('M28 146H172L164 204H36Z', '#3f7fe0', 10) +
  shape(box(22, 140, 156, 15, 7), PAPER) +
  shape('M44 140q-4 34 9 34q9 0 8-18q10 8 14-16M128 140q0 24 10 24t10-24', hide, 4) +
  moved('rotate(-5 100 180)', shape(box(80, 168, 44, 22, 2), '#fff3c4', 3) + line('M88 179q4-7 7 0t7 0t7 0h7', 2.6));

export const mantis: CreatureArt = (hide, out) =>
  both(wash('M92 160Q30 150 22 204H92Z', '#dff6ff', 0.7) + line('M92 160Q30 150 22 204M80 172L46 200', 3.5)) +
  both(line(out ? 'M90 46Q70 14 44 26' : 'M92 46Q88 16 62 6', 4)) +
  solid('M80 204L86 124H114L120 204Z', hide, 7) +
  line('M85 160H115M83 180H117', 3.5) +
  both(
    moved(
      out ? 'translate(14 22) rotate(-14 60 170)' : '',
      tube('M84 160L50 180L24 128', hide, 10, 4.5) +
        shape('M14 132Q8 96 36 104Q64 118 72 160L58 148l-1-11-10-1-2-10-10 1Z', '#eafcff', 4.5),
    ),
  ) +
  solid('M44 56L100 40L156 56L140 96L112 136H88L60 96Z', hide, 9) +
  wash('M100 42L78 76L100 106L122 76Z', '#fff', 0.45) +
  line('M100 42L78 76L100 106L122 76Z', 2.5) +
  eye(54, 66, 24, out, '#ff9ec4') +
  eye(146, 66, 24, out, '#ff9ec4') +
  (out
    ? line('M86 120q7-8 14 0t14 0', 4.5)
    : both(line('M32 38L80 60', 7) + shape('M86 114Q74 136 96 146Q90 132 97 120Z', PAPER, 3.5)) +
      shape(sparkle(178, 24, 13) + sparkle(160, 104, 8), '#fff', 2.5));

export const hound: CreatureArt = (hide, out) =>
  (out
    ? ''
    : shape(
        'M46 150Q8 130 14 84l14 14Q14 56 38 26l8 22Q56 18 92 6l-4 20Q122 4 166 10l-18 18q26-2 46 8l-24 16q18 6 24 22l-18 2q14 46-22 74Z',
        '#ff9150',
      ) +
      wash(
        'M50 140Q26 116 32 104l12 6Q34 74 44 56l10 12Q62 42 78 32l2 14q24-20 54-22l-10 16q22-2 40 2l-14 14q14 8 20 14l-10 4q10 40-10 66Z',
        YELLOW,
      )) +
  solid('M44 204Q46 150 100 150T156 204Z', hide, 10) +
  both(
    out
      ? shaded('M62 62Q20 62 24 122Q50 116 62 90Z', hide)
      : shape('M52 90Q34 60 42 30Q72 38 84 60Z', hide) + wash('M56 72q-8-14-7-30q14 8 22 18Z', TONGUE),
  ) +
  shape('M54 156Q100 178 146 156l3 18Q100 198 51 174Z', RED) +
  line('M66 171h0M134 171h0', 7, PAPER) +
  shape(sparkle(100, 188, 14), YELLOW, 3.5) +
  solid('M48 100Q48 54 100 54T152 100l10 20-12 2q-6 44-50 44t-50-44l-12-2Z', hide, 9) +
  wash('M100 58L88 104H112Z', PAPER, 0.8) +
  eye(75, 92, 13, out) +
  eye(125, 92, 13, out) +
  (out
    ? ''
    : both(line('M58 74L90 87', 7)) +
      shape('M68 128H132Q130 164 100 164T68 128Z', MAW, 4) +
      shape('M88 146v20a12 12 0 0 0 24 0v-20Z', TONGUE, 4) +
      both(shape('M72 136l7 17 8-15Z', PAPER, 3))) +
  (out ? shape('M102 134v22a11 11 0 0 0 22 0v-22Z', TONGUE, 4) : '') +
  shape('M100 104Q62 102 62 126q2 20 38 10q36 10 38-10q0-24-38-22Z', PAPER, 4) +
  line('M100 118v17', 4) +
  shape('M87 108q13-7 26 0q-2 13-13 13t-13-13Z', INK, 3) +
  shine('M94 109h6', 3);

export const nebula: CreatureArt = (hide, out) =>
  shaded(
    'M30 204a24 24 0 0 1-12-44a30 30 0 0 1 2-58a30 30 0 0 1 26-50a34 34 0 0 1 58-24a32 32 0 0 1 54 22a30 30 0 0 1 22 50a30 30 0 0 1 2 56a24 24 0 0 1-12 44Z',
    hide,
  ) +
  wash(
    'M44 190a26 26 0 0 1-12-44a26 26 0 0 1 4-46a24 24 0 0 1 22-38a28 28 0 0 1 46-18a26 26 0 0 1 44 22a26 26 0 0 1 16 42a26 26 0 0 1 0 44a26 26 0 0 1-24 44Z',
    hide,
  ) +
  line('M60 58q14-16 28-2q4 10-8 10M166 130q14 8 4 20q-8 4-10-4M30 128q-8 14 6 18', 4, '#ff9ec4') +
  wash(
    sparkle(126, 44, 9) + sparkle(30, 82, 7) + sparkle(170, 82, 7) + sparkle(34, 178, 8) + sparkle(164, 184, 7),
    '#fff',
  ) +
  eye(70, 92, 16, out, GLOW) +
  eye(130, 92, 16, out, GLOW) +
  (out
    ? lollingMouth(146)
    : both(line('M50 72L88 85', 7)) +
      shape(oval(100, 152, 50, 35), '#1a0f3c') +
      line('M100 154q10-2 6-10q-10-10-24 2q-8 18 16 24q30 2 36-20', 3.5, '#8a5cf0') +
      wash(sparkle(68, 150, 7) + sparkle(120, 132, 6), YELLOW) +
      moved(
        'rotate(-22 128 176)',
        shape(oval(128, 176, 14), '#ffc45c', 4) + tube('M112 172q-22 10 16 10t16-10', PAPER, 2.5, 2.5),
      ));
