import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DECK, parseTrigger } from '../cards';
import { describeTrigger, formatEffect, readEffect, triggerFor } from './effect-cells';

test.each(['pierce d4 on target', 'repair 1 on Blue', 'morale on enemy I/V', 'red token on self', 'Swap places.'])(
  '"%s" is written as it was read',
  (text) => {
    expect(formatEffect(readEffect(text, 'doubles'))).toBe(text);
  },
);

test.each([
  ['hearts,diamonds', 'red'],
  ['J,Q,K', 'faces'],
  ['2S,2H,2D,2C,clubs,QS', 'clubs,2,QS'],
])('the cards of "%s" are named "%s"', (written, shortest) => {
  expect(triggerFor(parseTrigger(written)).trigger).toBe(shortest);
});

test('a trigger stands for exactly the cards that were picked', () => {
  const property = fc.property(fc.subarray([...DECK], { minLength: 1 }), (picked) => {
    expect(parseTrigger(triggerFor(picked).trigger).toSorted()).toEqual(picked.toSorted());
  });
  fc.assert(property, { seed: 5, numRuns: 50 });
});

test('a trigger is put into words', () => {
  expect(describeTrigger('hearts,7, 10s')).toBe('hearts, any 7 or 10♠');
});
