import { expect, test } from 'vitest';
import { shortlist } from './shortlist';

test('a list that fits is shown whole', () => {
  expect(shortlist(['a', 'b', 'c'], 3, () => 0)).toEqual({ shown: ['a', 'b', 'c'], more: 0 });
});

test('a longer list gives up a place to the count, and keeps what matters in order', () => {
  expect(shortlist(['a', 'b', 'c', 'd', 'e'], 3, (item) => Number(item === 'e'))).toEqual({
    shown: ['a', 'e'],
    more: 3,
  });
});
