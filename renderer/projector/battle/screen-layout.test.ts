import { expect, test } from 'vitest';
import { screenLayout } from './screen-layout';

const size = (width, height) => ({ width, height });
const SQUARE = size(60, 60);

test.each([
  ['a square table at 16:9 has the whole height', size(60, 33.75), SQUARE, ['beside', 13.125, 0]],
  ['at 4:3 the columns are at their narrowest', size(60, 45), SQUARE, ['beside', 11.4, 2.9]],
  ['on an ultrawide they stop growing', size(120, 33.75), SQUARE, ['beside', 19, 0]],
  ['in portrait the table has the whole width', size(33.75, 60), SQUARE, ['around', 13.125, 0]],
  ['so it has at 3:4', size(45, 60), SQUARE, ['below', 15, 0]],
  ['a long table goes above the forces', size(60, 33.75), size(180, 60), ['below', 13.75, 0]],
  ['a table of 3 by 2 keeps its columns', size(60, 33.75), size(180, 120), ['beside', 12.5, 2.9]],
])('%s', (_, room, table, [shape, force, strip]) =>
  expect(screenLayout(room, table)).toEqual({
    shape,
    force: expect.closeTo(force),
    strip,
  }),
);
