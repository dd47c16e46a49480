// Soldiers and their machines: slab armour, tracks and long barrels.
import { box, hull, limb, orb, pair, plate, twin, type Part, type Range } from './parts';

const tracks = (x: number, from: number, links: number): Part[] =>
  pair((s) => Array.from({ length: links }, (_, link) => box('iron', s * x, from + link * 9, 15, 9, 1)));

export const HUMAN: Range = {
  infantry: {
    muzzles: [[17, -56]],
    parts: [
      box('under', 0, 30, 40, 26, 6),
      limb('under', [17, 13], -30, 8, -18, -18, 12, -26),
      box('steel', 17, -22, 14, 68),
      orb('armour', 0, 12, 43, 23),
      orb('trim', -2, 6, 20),
    ],
  },
  'heavy-infantry': {
    muzzles: [[33, -54]],
    parts: [
      ...pair((s) => [box('iron', s * 14, 36, 19, 24, 5), orb('glow', s * 14, 42, 5)]),
      box('steel', 33, -30, 13, 48),
      box('iron', 33, -12, 21, 30, 4),
      limb('iron', [17, 15], -32, 6, -32, -22),
      plate('trim', -50, -22, -40, -36, -8, -40, -8, -28, -36, -24, -44, -14),
      hull('under', 16, -14, 28, 0, 24, 30),
      ...pair((s) => [box('armour', s * 30, 10, 32, 38, 12)]),
      orb('trim', 0, 2, 17),
      box('glow', 0, -9, 20, 7, 3),
    ],
  },
  tank: {
    muzzles: [[0, -54]],
    parts: [
      ...tracks(29, -30, 9),
      hull('armour', 17, -38, 27, -26, 27, 40, 21, 48),
      ...pair((s) => [box('iron', s * 11, 39, 15, 10, 1), box('glow', s * 17, -29, 6, 4, 1)]),
      box('steel', 0, -28, 8, 48),
      box('iron', 0, -50, 12, 9),
      hull('armour', 10, -16, 22, -2, 20, 22, 12, 29),
      hull('trim', 4, -15, 4, 28),
      orb('iron', -10, 10, 7),
    ],
  },
  'light-vehicle': {
    muzzles: [[0, -22]],
    parts: [
      ...pair((s) => [-28, 12, 35].map((y) => box('iron', s * 25, y, 15, 21, 5))),
      hull('armour', 10, -50, 20, -36, 22, 42, 16, 48),
      hull('trim', 4, -49, 4, -30),
      hull('glow', 12, -29, 16, -15),
      box('under', 0, 20, 32, 44, 4),
      box('steel', 0, -2, 7, 38),
      orb('trim', 0, 20, 12),
    ],
  },
  artillery: {
    muzzles: twin(17, -26),
    parts: [
      ...tracks(27, -33, 9),
      hull('under', 16, -48, 25, -38, 25, 47),
      hull('armour', 14, -48, 21, -38, 21, -26),
      box('glow', 0, -39, 22, 6),
      orb('iron', 0, 16, 17),
      ...pair((s) => [
        ...[9, 19, 29].map((x) => limb('trim', [10, 3], s * x, -6, s * x, -18, s * x, -28)),
        box('armour', s * 19, 17, 32, 48, 3),
        box('trim', s * 19, 30, 32, 7, 1),
      ]),
    ],
  },
  walker: {
    muzzles: twin(29, -46),
    parts: [
      ...pair((s) => [
        ...[-7, 0, 7].map((toe) => limb('steel', [7, 4], s * 24, 32, s * 26 + toe * 1.2, 46)),
        limb('iron', [13, 11], s * 8, 10, s * 24, 30),
        box('armour', s * 24, 31, 18, 17, 5),
        ...[25, 33].map((x) => box('steel', s * x, -27, 6, 38, 1)),
        box('iron', s * 29, -17, 17, 18),
      ]),
      box('iron', 0, 2, 60, 14),
      hull('armour', 8, -33, 18, -18, 19, 14, 12, 28),
      ...pair((s) => [
        plate('armour', s * 21, -12, s * 38, -14, s * 46, -4, s * 44, 14, s * 22, 16),
        limb('trim', [5, 5], s * 34, -13, s * 34, 15),
        orb('iron', s * 8, 19, 6),
        orb('glow', s * 8, 19, 3),
      ]),
      hull('trim', 6, -28, 12, -16, 10, 4),
      hull('glow', 4, -25, 8, -16, 6, -9),
    ],
  },
};
