import { expect, test } from 'vitest';
import { numberList, unitList } from './numbers';

test.each([
  [[4], '4'],
  [[1, 2, 3, 6], '1, 2, 3 or 6'],
  [[1, 2, 3, 4, 6, 7, 9, 10, 11], '1–4, 6, 7 or 9–11'],
])('%j reads "%s"', (numbers, words) => expect(numberList(numbers, 'or')).toBe(words));

test('units are counted only if their list is long', () => {
  const every = (step) => Array.from({ length: 30 }, (_, index) => 1 + step * index);
  expect([unitList(every(1), 'or'), unitList(every(2), 'or'), unitList(every(2), 'and')]).toEqual([
    '1–30',
    'any of 30 units',
    '30 units',
  ]);
});
