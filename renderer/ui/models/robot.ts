// Robots: wedges and rings on bare steel, each with one bright eye.
import { box, hull, limb, orb, pair, plate, twin, type Part, type Range } from './parts';

const eye = (y: number, size: number, x = 0): Part[] => [orb('iron', x, y, size * 1.55), orb('glow', x, y, size)];

/** One of a tripod's legs, at an angle clockwise from straight ahead. */
function strut(degrees: number): Part[] {
  const [x, y] = [Math.sin((degrees * Math.PI) / 180), -Math.cos((degrees * Math.PI) / 180)];
  const along = (from: number, to: number): number[] => [from * x, from * y, to * x, to * y];
  return [
    limb('steel', [9, 7], ...along(10, 36)),
    limb('armour', [21, 7], ...along(29, 50)),
    limb('trim', [5, 2], ...along(30, 47)),
  ];
}

export const ROBOT: Range = {
  infantry: {
    muzzles: twin(33, -42),
    parts: [
      ...pair((s) => [box('steel', s * 33, -8, 15, 62)]),
      hull('armour', 0, -38, 42, 18, 28, 40, 0, 30),
      ...eye(6, 12),
    ],
  },
  'heavy-infantry': {
    muzzles: twin(36, -48),
    parts: [
      ...pair((s) => [
        box('iron', s * 17, 34, 20, 26),
        box('steel', s * 36, -24, 13, 48),
        box('glow', s * 36, -44, 9, 9),
        plate('armour', s * 24, -14, s * 48, -22, s * 48, 18, s * 36, 30, s * 24, 24),
      ]),
      hull('armour', 11, -28, 26, -8, 26, 16, 11, 34),
      hull('trim', 9, 20, 6, 32),
      ...eye(-2, 10),
    ],
  },
  tank: {
    muzzles: [[0, -50]],
    parts: [
      ...pair((s) => [
        box('glow', s * 27, 44, 11, 10),
        box('iron', s * 16, 16, 20, 30),
        plate('armour', s * 21, -22, s * 30, -44, s * 38, -8, s * 36, 42, s * 19, 42),
        limb('trim', [4, 4], s * 29, -16, s * 28, 34),
      ]),
      box('glow', 0, -24, 6, 46),
      ...pair((s) => [limb('steel', [8, 5], s * 7, 0, s * 6, -53)]),
      hull('armour', 8, -12, 19, 6, 17, 28, 0, 43),
      ...eye(13, 7),
    ],
  },
  'light-vehicle': {
    muzzles: [[0, -50]],
    parts: [
      ...pair((s) =>
        [-20, 30].flatMap((y) => [
          limb('steel', [7, 7], 0, y / 2, s * 19, y),
          orb('trim', s * 19, y, 15),
          orb('iron', s * 19, y, 10),
          limb('steel', [4, 4], s * 12, y - 6, s * 26, y + 6),
        ]),
      ),
      hull('armour', 0, -52, 16, 4, 9, 36, 0, 44),
      ...eye(2, 6),
    ],
  },
  artillery: {
    muzzles: twin(11, -22),
    parts: [
      ...pair((s) =>
        [-1, 1].flatMap((end) => [
          limb('steel', [9, 7], 0, 0, s * 29, end * 38),
          limb('armour', [17, 7], s * 26, end * 32, s * 36, end * 50),
        ]),
      ),
      hull('armour', 18, -36, 34, -18, 34, 22, 18, 40),
      hull('trim', 7, -46, 12, -31),
      box('iron', 0, 3, 48, 56, 5),
      ...pair((s) => [-14, 3, 20].flatMap((y) => [orb('steel', s * 11, y, 8.5), orb('glow', s * 11, y, 4.5)])),
    ],
  },
  walker: {
    muzzles: [[0, -48]],
    parts: [
      ...[62, 180, 298].flatMap(strut),
      ...pair((s) => [box('iron', s * 22, 21, 13, 20), box('glow', s * 22, 29, 8, 5)]),
      box('glow', 0, -32, 6, 28),
      ...pair((s) => [limb('steel', [8, 4], s * 7, -14, s * 6, -50)]),
      hull('armour', 13, -25, 28, -3, 24, 14, 10, 27),
      orb('trim', 0, 0, 18),
      ...eye(0, 8.5),
    ],
  },
};
