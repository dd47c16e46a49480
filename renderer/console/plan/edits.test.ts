import { expect, test } from 'vitest';
import { freeSpot } from './edits';

test('places that follow one another run from left to right, and then stay close', () => {
  const places = [];
  while (places.length < 4) places.push({ at: freeSpot({ places }, places.at(-1)?.at) });
  expect(places.map(({ at }) => at.join())).toEqual(['0.2,0.5', '0.5,0.5', '0.8,0.5', '0.8,0.25']);
});
