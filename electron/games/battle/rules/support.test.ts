import { expect, test } from 'vitest';
import { mostSupport } from './support';
import { battleWith, unit } from '../testing/positions';
import { idsOf, unitOf } from './units';

const most = (battle) => idsOf(mostSupport(battle, unitOf(battle, 'r1'), unitOf(battle, 'b1')));

// The wall hides r2, which comes first, from r3 and r4, and from nobody else.
const ARMIES = [
  unit('r1', [30, 5]),
  unit('r2', [10, 30]),
  unit('r3', [50, 28]),
  unit('r4', [50, 32]),
  unit('b1', [30, 55]),
];
const walls = [
  [
    [20, 27],
    [20, 33],
  ],
];

test('a supporter who would shut out two others is left behind', () => {
  expect(most(battleWith(ARMIES, { walls }))).toEqual(['r3', 'r4']);
});

test('all of them join when they need see only the target', () => {
  expect(most(battleWith(ARMIES, { walls, options: { supportSeesTargetOnly: true } }))).toEqual(['r2', 'r3', 'r4']);
});

test('a token, a short range or being destroyed keeps a unit out, and being crippled does not', () => {
  const friends = [{ red: true }, { range: 10 }, { status: 'destroyed' }, { permanent: 12 }];
  const units = friends.map((details, index) => unit(`r${index + 2}`, [10 * (index + 1), 20], details));
  expect(most(battleWith([unit('r1', [30, 5]), ...units, unit('b1', [30, 55])]))).toEqual(['r5']);
});
