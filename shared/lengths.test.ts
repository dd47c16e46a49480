import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatLength, lengthFrom, parseLength } from './lengths';

test('shows a length in either unit, and never rounds a real one to no inches', () => {
  expect([formatLength('cm', 15), formatLength('in', 15), formatLength('in', 15.24, 2)]).toEqual([
    '15 cm',
    '5.9 in',
    '6 in',
  ]);
  expect([formatLength('in', 0.1), formatLength('in', 0)]).toEqual(['0.04 in', '0 in']);
});

test.each([
  ['in', '6', 15.24],
  ['in', '4 1/2', 11.43],
  ['in', '4½', 11.43],
  ['in', '4.125', 10.4775],
  ['in', '15 cm', 15],
  ['in', '4ft', 121.92],
  ['cm', '6"', 15.24],
  ['cm', ' 12,5 ', 12.5],
])('in %s, “%s” is %s cm', (unit, typed, length) => {
  expect(parseLength(unit, typed)).toEqual({ ok: true, value: length });
});

test.each([
  ['', 'is not a length'],
  ['-2', 'is not a length'],
  ['far', 'is not a length'],
  ['4000', 'is longer than any table'],
])('in inches, “%s” %s', (typed, cause) => {
  expect(parseLength('in', typed).error).toContain(cause);
});

test('inches that are typed are shown as they were typed', () => {
  const hundredths = fc.integer({ min: 0, max: 30_000 });
  fc.assert(
    fc.property(hundredths, (n) => formatLength('in', lengthFrom('in', n / 100), 2) === `${n / 100} in`),
    { seed: 1 },
  );
});
