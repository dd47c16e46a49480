import { expect, test } from 'vitest';
import { PRINTED } from '#shared/battle/rule-numbers';
import { parseDicePair } from '#shared/dice';
import { matchupsOf } from './matchups';

function troop(dice, { type = 'I', recovery = 6, doubles = null, others = dice } = {}) {
  const attack = { I: parseDicePair(dice), V: parseDicePair(others), W: parseDicePair(others) };
  return { type, recovery, doubles, attack };
}

const against = (attacker, target, support = 0) => matchupsOf([attacker], [target], support)[0][0];

test('takes the dice for the target’s type, and adds 2 for a supporter', () => {
  const attacker = troop('2d6A', { others: '2d6H' });
  const targets = [troop('2d4L'), troop('2d4L', { type: 'V' })];
  expect(matchupsOf([attacker], targets, 1)).toMatchObject([
    [
      { dice: '2d6A', damage: 9 },
      { dice: '2d6H', damage: expect.closeTo(161 / 36 + 2, 9) },
    ],
  ]);
});

test('an attack that always destroys takes one turn, and one that always needs two takes three', () => {
  const target = troop('2d4L', { recovery: 4 });
  expect(against(troop('2d4L'), target, 9).turns).toBeCloseTo(1, 9);
  // 13 to 16, less 1 to 4, leaves 9 to 15. Only a 4 on both dice against a 1 does it at once.
  expect(against(troop('2d4L'), target, 6).turns).toBeCloseTo(3 - 2 / 64, 9);
});

test('agrees with following every way that a duel can go, doubles included', () => {
  const doubles = { kind: 'pierce', amount: 2, whom: { who: 'target' } };
  let standing = [1, ...Array(14).fill(0)];
  let attacks = 0;
  for (let round = 0; round < 300; round++) {
    attacks += standing.reduce((sum, chance) => sum + chance);
    const next = Array(15).fill(0);
    standing.forEach((chance, permanent) => {
      for (let way = 0; way < 6 * 6 * 8; way++) {
        const [a, b, recovery] = [1 + (way % 6), 1 + (Math.floor(way / 6) % 6), 1 + Math.floor(way / 36)];
        const after = permanent + (a === b ? 2 : 0) + Math.max(0, Math.max(a, b) - recovery);
        if (after < 15) next[after] += chance / 288;
      }
    });
    standing = next;
  }
  expect(against(troop('2d6H', { doubles }), troop('2d4L', { recovery: 8 })).turns).toBeCloseTo(2 * attacks - 1, 6);
});

test('follows the house rules, with more attacks where a turn has more actions', () => {
  // 2d4L and 10 is 11 to 14, and leaves 7 to 13. Two in one turn leave 18 to 27.
  const turns = (house) =>
    matchupsOf([troop('2d4L')], [troop('2d4L', { recovery: 4 })], 1, { ...PRINTED, supportBonus: 10, ...house })[0][0]
      .turns;
  expect(turns({ destroyedAt: 7 })).toBeCloseTo(1, 9);
  expect([1, 2, 3].map((actionsPerTurn) => turns({ destroyedAt: 14, actionsPerTurn }))).toEqual(
    [3, 2, 1].map((expected) => expect.closeTo(expected, 9)),
  );
  // The first turn cannot do 28, so it takes the second turn's one attack, or the third's two.
  expect(turns({ destroyedAt: 28, actionsPerTurn: 3 })).toBeGreaterThan(2);
  expect(turns({ destroyedAt: 28, actionsPerTurn: 3 })).toBeLessThan(3);
});
