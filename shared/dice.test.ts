import { expect, test } from 'vitest';
import { formatDicePair, parseDicePair, parseDie } from './dice';

test.each([
  ['2d6H', [6, 6], 'H', '2d6H'],
  ['d6+d8A', [6, 8], 'A', 'd6+d8A'],
  [' 1D20 + 1d4 l ', [20, 4], 'L', 'd20+d4L'],
  ['d10+d10A', [10, 10], 'A', '2d10A'],
])('reads the attack "%s"', (text, dice, keep, tidy) => {
  expect(parseDicePair(text)).toEqual({ dice, keep });
  expect(formatDicePair({ dice, keep })).toBe(tidy);
});

test.each(['', '2d6', '2d7H', '3d6H', 'd6H', '2d6X', 'd6+d9A', 'd6+d6+d6A'])('"%s" is no attack', (text) => {
  expect(parseDicePair(text)).toBeNull();
});

test('reads one die, of the six kinds only', () => {
  expect(['d4', ' D12 ', '1d20', 'd100', '2d6', '6', ''].map(parseDie)).toEqual([4, 12, 20, null, null, null, null]);
});
