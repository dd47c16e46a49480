import { expect, test } from 'vitest';
import { asTwoDice } from './typing';

test.each([
  ['15', 6, [1, 5]],
  ['25', 6, [2, 5]],
  ['13', 10, [1, 3]],
  ['10', 10, [1, 10]],
  ['17', 6, null],
  ['10', 6, null],
  ['20', 20, null],
  ['5', 6, null],
])('%s, before a d%i, could be the two faces %j', (digits, next, faces) => {
  expect(asTwoDice(digits, next)).toEqual(faces);
});
