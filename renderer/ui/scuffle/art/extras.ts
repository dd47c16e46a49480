import type { FaceParts } from '#shared/scuffle/looks';
import type { Eye } from './heads';
import { box, INK, line, mirrored, moved, oval, RED, shape, shine, solid, STEEL, wash } from './ink';

type Extra = (eyes: readonly Eye[], hair: string) => string;

/** From ear to ear, between the lenses. */
function frames(eyes: readonly Eye[]): string {
  const stops = eyes.map(([x, y, lens]) => `L${x - lens} ${y - 2}M${x + lens} ${y - 2}`);
  return line(`M30 55${stops.join('')}L90 55`, 2.6);
}

/** Over the last eye. One who has only the one wears it on the brow. */
const overOneEye = (eyes: readonly Eye[], art: string): string => {
  const [x, y] = eyes[1] ?? [78, 44];
  return moved(`translate(${x} ${y})`, art);
};

const moustache = (hair: string): string =>
  mirrored(60, shape('M60 70q-6-4-11 1q-4 3-9-1q1 10 11 8q6-1 9-4Z', hair, 2.2));

export const EXTRAS: Record<FaceParts['extra'], Extra> = {
  none: () => '',
  glasses: (eyes) =>
    frames(eyes) +
    eyes.map(([x, y, lens]) => wash(oval(x, y, lens), '#fff', 0.2) + line(oval(x, y, lens), 2.8)).join(''),
  shades: (eyes) =>
    frames(eyes) +
    eyes
      .map(
        ([x, y, lens]) =>
          shape(
            `M${x - lens - 1} ${y - 0.7 * lens}h${2 * lens + 2}q0 ${1.6 * lens} ${-lens - 1} ${1.6 * lens}t${-lens - 1} ${-1.6 * lens}Z`,
            '#2a2050',
            2.6,
          ) + shine(`M${x - 4} ${y + 2}l5-5`, 2),
      )
      .join(''),
  patch: (eyes) => overOneEye(eyes, line('M-32-22L15 3', 2.6) + shape('M-9-7H9q2 15-9 15T-9-7Z', INK, 2)),
  scanner: (eyes) =>
    overOneEye(
      eyes,
      shape(box(6, -5, 13, 9, 3), STEEL, 2.4) +
        shape(oval(0, 0, 10), STEEL, 2.6) +
        shape(oval(0, 0, 5.5), RED, 2) +
        wash(oval(-1.5, -1.5, 1.8), '#fff'),
    ),
  moustache: (_, hair) => moustache(hair),
  beard: (_, hair) =>
    solid('M30 66q6 9 15 9q2 12 15 12t15-12q9 0 15-9q3 22-14 30l-5-1-11 9-11-9-5 1Q27 88 30 66Z', hair, 3) +
    moustache(hair),
  freckles: () => mirrored(60, line('M37 69h0m5 2h0m-4 3h0m8-4h0', 2, '#8a4424')),
  plaster: () =>
    moved(
      'translate(80 72) rotate(-35)',
      shape(box(-8, -3.5, 16, 7, 3), '#ffe9c9', 1.8) + line('M-2.5-3v6m5-6v6', 1.2),
    ),
  scarf: () =>
    solid('M80 94q14-10 32-8l-5 7 7 7q-18-4-32 1Z', RED, 2) +
    solid('M36 86q24 12 48 0q5 6 1 12q-25 12-50 0q-4-6 1-12Z', RED, 3) +
    line('M46 96q10 3 20 2', 1.6),
};
