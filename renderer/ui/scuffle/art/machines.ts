// The ready-made opponents that were built.
import { both, eye, type CreatureArt } from './features';
import {
  box,
  clipped,
  GLOW,
  line,
  moved,
  NAVY,
  oval,
  PAPER,
  RED,
  shaded,
  shape,
  shine,
  solid,
  STEEL,
  tube,
  wash,
  YELLOW,
} from './ink';

export const drone: CreatureArt = (hide, out) =>
  shape('M78 140H122V176q0 14 10 28H88q-10-14-10-28Z', PAPER, 4) +
  line('M88 166h24M89 176h16', 3) +
  line('M94 190h20', 5, RED) +
  moved(
    out ? 'translate(6 14) rotate(12 100 120) scale(.9)' : '',
    both(
      tube('M52 96L26 84V62', STEEL, 6, 4) +
        (out
          ? shape('M26 58L8 70l-2-8ZM26 58l20-12 2 8Z', PAPER, 4)
          : shape(oval(27, 57, 23, 6), '#dff6ff', 4) + line('M27 52v8', 6)),
    ) +
      shape('M86 34V24a14 14 0 0 1 28 0v10Z', out ? STEEL : RED, 4.5) +
      (out ? '' : line('M74 18l-10-6M126 18l10-6', 4.5, YELLOW)) +
      solid(oval(100, 104, 58, 54), hide, 10) +
      shape(box(72, 138, 56, 11, 5), NAVY, 4) +
      eye(100, 106, 25, out, PAPER) +
      (out ? '' : shape('M74 103a26 26 0 0 1 52 0Z', hide, 4.5)) +
      both(line('M56 112h0m4 12h0', 5)) +
      solid('M52 68L44 42Q100 18 156 42L148 68Z', NAVY, 7) +
      shape(box(50, 56, 100, 14), YELLOW, 4) +
      wash([60, 83, 106, 129].map((x) => box(x, 57, 11, 12)).join(''), NAVY) +
      shape('M46 71H154Q134 86 100 84T46 71Z', '#1e2642', 4),
  );

const STRIPES = Array.from({ length: 9 }, (_, stripe) => `M${20 * stripe + 10} 206l26-30`).join('');
const BUMPER = box(36, 180, 128, 26);

export const bailiff: CreatureArt = (hide, out) =>
  tube('M150 110L172 22H138', YELLOW, 8, 4.5) +
  line('M138 24V38', 4) +
  tube('M138 40v6q12 6 6 16q-10 6-14-4', STEEL, 4, 3.5) +
  solid(box(32, 116, 136, 92, 12), hide, 10) +
  shape(BUMPER, YELLOW, 4) +
  clipped(BUMPER, line(STRIPES, 8)) +
  both(solid('M4 158Q0 104 50 104q10 26-4 50Z', hide, 6) + line('M18 142h0m6-18h0m14-6h0', 5)) +
  solid('M52 72L66 54H120l14 18v58q-41 22-82 0Z', hide, 8) +
  shape(box(60, 78, 66, 24, 6), '#1e2642', 4) +
  (out
    ? eye(78, 90, 10, true) + eye(108, 90, 10, true) + line('M74 122l8-7 8 9 8-9 8 9 8-7', 4.5)
    : wash('M67 83l22 7v7H67ZM119 83l-22 7v7h22Z', RED) + line('M76 114v12m11-13v16m12-16v16m11-15v12', 4.5)) +
  moved(
    out ? 'rotate(-24 70 60)' : '',
    solid('M66 54Q64 20 93 20T120 54Z', '#2a3456', 6) +
      wash(box(68, 42, 50, 8), RED) +
      shape(box(50, 50, 86, 9, 4.5), '#2a3456', 4),
  ) +
  moved(
    'rotate(9 140 160)',
    shape(box(118, 132, 50, 64, 4), '#9a6238', 4) +
      shape(box(124, 140, 38, 50), PAPER, 2.5) +
      shape(box(133, 127, 20, 11, 3), STEEL, 3) +
      line('M130 149h26m-26 8h18', 2.6) +
      line(oval(144, 174, 9) + 'M138 180l12-12', 3, RED),
  ) +
  shape(box(158, 158, 24, 22, 7), STEEL, 4);

export const nanny: CreatureArt = (hide, out) =>
  tube('M150 170L184 140L170 64', STEEL, 7, 4.5) +
  shape(oval(184, 140, 8), YELLOW, 4) +
  tube('M50 170L14 128L28 44', STEEL, 7, 4.5) +
  shape(oval(14, 128, 8), YELLOW, 4) +
  shape('M160 66V38q0-6 6-8l4-16 6 14q8 2 8 8l2 28Z', PAPER, 4) +
  wash('M163 50h19l1 12-20 2Z', GLOW) +
  solid('M36 204Q38 146 100 146T164 204Z', hide, 10) +
  shape('M68 204V166q8 8 16 0q8 8 16 0q8 8 16 0q8 8 16 0v38Z', PAPER, 4) +
  shape('M100 198q-16-10-10-17q6-4 10 3q4-7 10-3q6 7-10 17Z', RED, 3) +
  shape(
    'M52 112a14 14 0 0 1-6-26a15 15 0 0 1 6-28a16 16 0 0 1 20-20a17 17 0 0 1 28-8a17 17 0 0 1 28 8a16 16 0 0 1 20 20a15 15 0 0 1 6 28a14 14 0 0 1-6 26Z',
    PAPER,
  ) +
  shaded('M54 100Q52 46 100 46T146 100Z', hide) +
  solid(box(56, 62, 88, 90, 34), STEEL, 8) +
  both(wash(oval(70, 122, 8, 6), RED, 0.6) + shape('M56 82L96 92q2 22-18 22q-20-2-22-32Z', '#d0b0ff', 4)) +
  eye(79, 100, 10, out, RED) +
  eye(121, 100, 10, out, RED) +
  line('M96 95h8', 4) +
  (out
    ? line('M80 134l8-7 8 9 8-9 8 9 8-7', 4.5)
    : shape('M78 124Q100 130 122 124Q118 143 100 143T78 124Z', PAPER, 4) + line('M89 127v13m11-12v14m11-15v13', 3)) +
  both(shape('M100 156L78 146v22Z', hide, 4)) +
  shape(oval(100, 156, 6), YELLOW, 3.5) +
  line(out ? 'M28 44L30 150' : 'M28 44L30 120', 6) +
  moved(out ? 'translate(0 26)' : '', solid(oval(31, 146, 27), NAVY, 7) + shine('M15 140q3-10 13-12', 5)) +
  shape(oval(28, 44, 8), YELLOW, 4);
