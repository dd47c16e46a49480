// The ready-made opponents that talk.
import { both, eye, lollingMouth, type CreatureArt } from './features';
import {
  box,
  clipped,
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
  solid,
  sparkle,
  STEEL,
  TONGUE,
  tube,
  wash,
  YELLOW,
} from './ink';

const JERSEY = 'M8 204Q8 140 62 136H138Q192 140 192 204Z';

export const bosun: CreatureArt = (hide, out) =>
  solid(JERSEY, PAPER, 10) +
  clipped(JERSEY, line('M0 154H200M0 174H200M0 194H200', 9, '#3f7fe0')) +
  line(JERSEY) +
  both(shape('M50 86L24 74q-2 30 24 38Z', hide)) +
  tube(oval(34, 112, 9), YELLOW, 4, 2.5) +
  solid('M50 80Q50 40 100 40T150 80l8 46q2 50-58 50t-58-50Z', hide, 10) +
  wash('M45 122Q100 96 155 122q4 50-55 51t-55-51Z', INK, 0.16) +
  moved(
    'rotate(-8 100 50)',
    solid('M56 52L50 24Q100 4 150 24L144 52Z', PAPER, 7) +
      shape(box(50, 44, 100, 15, 5), NAVY, 4) +
      shape(oval(100, 12, 9, 8), RED, 4),
  ) +
  line('M52 66L152 100', 4) +
  shape('M108 78h30q2 26-15 26t-15-26Z', INK, 3) +
  eye(77, 89, 12, out) +
  (out
    ? lollingMouth(138)
    : line('M58 70L94 84', 8) +
      shape('M66 156Q62 116 100 116T134 156Q100 168 66 156Z', MAW) +
      shape('M82 158Q100 136 118 158Q100 164 82 158Z', TONGUE, 3) +
      both(shape('M66 156L62 128l18 31Z', PAPER, 3.5)) +
      shape('M88 118v10h12v-11', PAPER, 3) +
      shape('M100 117v11h12v-10', YELLOW, 3) +
      line('M172 110l18-8M174 124h20', 5, YELLOW)) +
  shaded(oval(100, 104, 13, 9), hide);

export const critic: CreatureArt = (hide, out) =>
  solid('M34 204Q38 166 80 162H120Q162 166 166 204Z', '#2a3456', 9) +
  shaded('M86 130H114V166H86Z', hide) +
  shape('M104 172l24 32H102Z', YELLOW, 4) +
  solid('M72 152Q100 164 128 152l4 18Q100 186 68 170Z', YELLOW, 5) +
  both(shape('M58 88L30 66q-2 34 30 44Z', hide)) +
  solid('M54 78Q54 34 100 34T146 78Q144 130 100 156Q56 130 54 78Z', hide, 9) +
  moved(
    out ? 'rotate(18 100 50)' : '',
    line('M96 18l4-11', 6) + solid('M40 52Q30 20 92 16T160 40Q158 54 140 50Q96 40 58 62Q44 64 40 52Z', '#c2163a', 7),
  ) +
  eye(78, 88, 13, out, PAPER) +
  eye(122, 88, 13, out, PAPER) +
  (out
    ? line('M82 130q6-8 12 0t12 0t12 0') + line('M138 96q14 20 8 44', 2.5) + tube(oval(146, 152, 12), YELLOW, 2.5, 2)
    : both(shaded('M64 88a14 14 0 0 1 28 0Z', hide)) +
      line('M62 70l28 3M108 64q14-16 30 0', 5) +
      tube(oval(122, 88, 18), YELLOW, 3, 2.2) +
      line('M139 96q14 30-4 62', 2.5) +
      line('M86 134q14-9 30 0') +
      both(line('M97 119q-14 5-24-1q-5-6 1-8', 4))) +
  shape('M98 94L88 112q12 6 20-1', hide, 4) +
  moved(
    out ? 'translate(0 26)' : 'rotate(-8 34 200)',
    tube('M34 204V166', '#9a6238', 5, 3.5) +
      shape(box(12, 122, 44, 48, 5), PAPER, 4.5) +
      line(oval(34, 146, 9, 14), 6, RED),
  );

export const admiral: CreatureArt = (hide, out) =>
  solid('M26 204Q28 154 72 150H128Q172 154 174 204Z', '#3f5fc0', 10) +
  shape('M128 152l18 6L92 204H66Z', RED, 4) +
  both(
    line('M18 168v18m10-16v20m10-20v18m10-20v14', 9) +
      line('M18 168v18m10-16v20m10-20v18m10-20v14', 3.5, YELLOW) +
      shape(oval(36, 162, 25, 10), YELLOW, 4.5),
  ) +
  shape(sparkle(132, 188, 13), YELLOW, 3.5) +
  both(shape('M100 164L70 140l-6 20 22 10Z', PAPER, 4) + shape(oval(54, 98, 13) + oval(56, 120, 12), PAPER, 4.5)) +
  solid('M58 84H142v28q0 46-42 46t-42-46Z', hide, 8) +
  eye(81, 102, 12, out, PAPER) +
  eye(119, 102, 12, out, PAPER) +
  (out
    ? moved('translate(0 2)', lollingMouth(132))
    : both(line('M66 86L94 96', 6)) +
      shape(oval(100, 139, 15, 13), MAW, 4) +
      wash(oval(100, 146, 8, 4), TONGUE) +
      both(shape('M100 120q-12-8-22 2q-8 4-14-6q-2 22 20 16q12-3 16-6Z', PAPER, 3.5))) +
  moved(
    out ? 'rotate(-12 100 70)' : 'rotate(3 100 70)',
    shape('M112 34Q112 4 146 6q-2 8-8 10q10 0 14 6q-16 14-40 12Z', RED, 4) +
      solid('M6 84Q38 66 54 42Q72 20 100 20T146 42Q162 66 194 84Q100 68 6 84Z', '#2a3456', 7) +
      line('M30 73Q50 62 62 46Q76 29 100 29T138 46Q150 62 170 73', 4, YELLOW) +
      shape(oval(100, 54, 14), STEEL, 3.5) +
      wash(sparkle(100, 54, 12), RED),
  );
