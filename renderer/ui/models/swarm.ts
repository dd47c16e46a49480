// The alien swarm: ridged shells, scythes and glowing sacs, with no straight line anywhere.
import { hull, limb, orb, pair, twin, type Part, type Range } from './parts';

/** Legs from the spine, each through a knee to a point. */
const legs = (thick: number, reach: number, hips: number[]): Part[] =>
  pair((s) => hips.map((y) => limb('bone', [thick, 1], 0, y, s * reach * 0.75, y * 1.3 - 6, s * reach, y * 1.5 + 8)));

/** Overlapping plates from the tail forwards. Each is its place and its half-width. */
const shell = (...plates: [y: number, across: number][]): Part[] =>
  plates.map(([y, across]) => orb('armour', 0, y, across, across * 0.72));

const eyes = (x: number, y: number, size: number): Part[] => pair((s) => [orb('glow', s * x, y, size)]);

export const SWARM: Range = {
  infantry: {
    muzzles: [[0, -40]],
    parts: [
      ...pair((s) => [
        limb('under', [15, 4], 0, 10, s * 34, 18, s * 42, 44),
        limb('bone', [17, 2], s * 8, 0, s * 38, -18, s * 22, -56),
      ]),
      limb('armour', [30, 3], 0, 16, 3, 38, -5, 56),
      orb('armour', 0, 8, 24, 28),
      orb('trim', 0, -20, 14, 19),
    ],
  },
  'heavy-infantry': {
    muzzles: [[0, -36]],
    parts: [
      ...legs(12, 47, [10, 24]),
      ...pair((s) => [
        limb('under', [15, 13], s * 10, 0, s * 35, -14),
        limb('bone', [15, 1], s * 39, -20, s * 39, -42, s * 20, -56),
        limb('bone', [10, 1], s * 31, -22, s * 16, -40),
        orb('armour', s * 36, -17, 13, 16),
      ]),
      ...shell([34, 18], [20, 27], [3, 30]),
      hull('trim', 0, -34, 14, -18, 12, -2, 0, 20),
      ...eyes(8, -17, 4.5),
    ],
  },
  tank: {
    muzzles: [[0, -54]],
    parts: [
      ...legs(9, 41, [-12, 6, 24]),
      ...pair((s) => [limb('bone', [11, 1], s * 12, -22, s * 24, -38, s * 13, -53)]),
      orb('under', 0, -24, 17, 14),
      ...pair((s) => [orb('armour', s * 12, 16, 19, 33), ...[6, 26].map((y) => orb('trim', s * 19, y, 4, 6))]),
      orb('armour', 0, -11, 25, 15),
      limb('trim', [15, 6], 0, 4, 0, -24, 0, -53),
      ...eyes(11, -29, 3.5),
    ],
  },
  'light-vehicle': {
    muzzles: [[0, -48]],
    parts: [
      limb('bone', [10, 1], 0, 30, 0, 55),
      ...pair((s) => [
        limb('under', [20, 3], s * 4, -4, s * 22, 20, s * 25, 46),
        limb('trim', [20, 4], s * 4, -20, s * 27, -6, s * 34, 24),
        limb('bone', [7, 1], s * 6, -34, s * 14, -44, s * 6, -55),
      ]),
      ...shell([32, 10], [22, 13], [10, 14]),
      orb('armour', 0, -12, 15, 20),
      orb('armour', 0, -33, 11),
      ...eyes(7, -36, 4),
    ],
  },
  artillery: {
    muzzles: twin(13, -14),
    parts: [
      ...legs(8, 40, [-22, -6, 22]),
      ...pair((s) => [limb('bone', [8, 1], s * 7, -38, s * 13, -46, s * 5, -55)]),
      orb('armour', 0, -35, 13),
      ...eyes(7, -40, 3),
      ...shell([-20, 21]),
      orb('armour', 0, 17, 33),
      ...[...twin(14, 4), ...twin(14, 28)].flatMap(([x, y]) => [orb('trim', x, y, 12), orb('glow', x, y - 1, 6.5)]),
    ],
  },
  walker: {
    muzzles: [[0, -34]],
    parts: [
      ...pair((s) => [
        limb('bone', [9, 1], s * 24, 24, s * 35, 26, s * 31, 42),
        limb('bone', [9, 1], s * 30, 2, s * 43, 4, s * 48, 20),
        limb('under', [12, 8], s * 4, 10, s * 26, 25),
        limb('under', [12, 8], s * 4, 2, s * 32, 2),
        limb('bone', [13, 1], s * 31, -16, s * 33, -33, s * 22, -45, s * 9, -50),
        limb('armour', [13, 12], s * 6, -6, s * 31, -17),
        orb('armour', s * 31, -17, 8),
      ]),
      limb('bone', [9, 1], 0, 38, 0, 52),
      ...shell([36, 11], [27, 16], [16, 20], [3, 22]),
      ...pair((s) => [orb('glow', s * 12, 20, 3), orb('glow', s * 9, 30, 2.5)]),
      hull('trim', 0, -37, 9, -29, 11, -16, 21, 0, 8, -4, 0, 12),
      hull('armour', 0, -28, 4, -16, 0, 2),
      ...eyes(7, -26, 3),
    ],
  },
};
