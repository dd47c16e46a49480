import { expect, test } from 'vitest';
import { numberList } from './numbers';

test.each([
  [[4], '4'],
  [[1, 2, 3, 6], '1, 2, 3 or 6'],
  [[1, 2, 3, 4, 6, 7, 9, 10, 11], '1–4, 6, 7 or 9–11'],
])('%j reads "%s"', (numbers, words) => expect(numberList(numbers, 'or')).toBe(words));
