import { expect, test } from 'vitest';
import { mapLayout } from './map-layout';

const [WIDE, UPRIGHT] = [
  { width: 60, height: 33.75 },
  { width: 33.75, height: 60 },
];
const cast = (heroes) => ({ heroes, opponents: 2, goals: 1, threats: 2 });

test('a usual cast takes one column beside the map, and a large one two, with a place for each of eight heroes', () => {
  expect(mapLayout(cast(4), WIDE).columns).toBe('one');
  expect(mapLayout(cast(8), WIDE).columns).toBe('two');
  expect(mapLayout(cast(8), UPRIGHT).columns).toBe('beneath');
  for (const screen of [WIDE, UPRIGHT]) expect(mapLayout(cast(8), screen).heroPlaces).toBeGreaterThanOrEqual(8);
});
