import { expect, test } from 'vitest';
import { battleWith, unit } from '../games/battle/testing/positions';
import { decide } from './player';

test.each([
  [false, /^A shot at Blue’s Rifles:/],
  [true, /^A shot at Rifles:/],
])('a reason says whose its target is when it has a namesake, unless that is hidden: %s', (hidden, words) => {
  const name = 'Rifles';
  const reds = [unit('r1', [30, 10]), unit('r2', [5, 5], { name, red: true })];
  const battle = battleWith([...reds, unit('b1', [30, 50], { name, permanent: 14 })]);
  if (hidden) battle.units[1] = { ...battle.units[1], hidden, number: 0 };
  expect(decide(battle, 'red', 'quick', 1).why).toMatch(words);
});
