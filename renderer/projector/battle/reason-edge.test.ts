import { expect, test } from 'vitest';
import { goesLow } from './reason-edge';

test.each([
  ['a unit at the foot, though the reason is about none', [13, 57], [], false],
  ['a unit at the top, though the reason is about none', [3, 45], [], true],
  ['a unit at the foot, when its own is in the open', [20, 57], ['0'], false],
  ['a unit in the second row', [9, 39], ['1'], true],
  ['its own unit, before any others', [3, 56, 57], ['0'], true],
  ['its own unit, when both edges are clear', [45, 20], ['0'], false],
])('the reason keeps away from %s', (_, downs, involved, low) => {
  const standing = downs.map((down, index) => ({ id: `${index}`, at: [30, down, 0] }));
  expect(goesLow(standing, involved, 60)).toBe(low);
});

test('with no letters at the foot, it passes under a rank of units that it would otherwise cover', () => {
  const standing = [6, 54, 54].map((down, index) => ({ id: `${index}`, at: [30, down, 0] }));
  expect([false, true].map((flush) => goesLow(standing, [], 60, flush))).toEqual([false, true]);
});
