import { expect, test } from 'vitest';
import { fillMerges } from './merges';

test('a merged cell counts in each troop and column that it covers, but a title or heading stays one cell', () => {
  const split = (...lines) => lines.map((line) => line.split(','));
  const rows = split('Empire,,,,', 'Name,,Range,Attack,', ',,,I,V', 'Rifles,,30,2d6H,', ',,,,', 'Tanks,,,2d6L,2d8A');
  fillMerges(rows, [
    { top: 0, left: 0, bottom: 0, right: 4 },
    { top: 1, left: 3, bottom: 1, right: 4 },
    { top: 3, left: 0, bottom: 3, right: 1 },
    { top: 3, left: 2, bottom: 1_000_000, right: 2 },
    { top: 3, left: 3, bottom: 3, right: 16_000 },
  ]);
  expect(rows).toEqual(
    split('Empire,,,,', 'Name,,Range,Attack,', ',,,I,V', 'Rifles,,30,2d6H,2d6H', ',,,,', 'Tanks,,30,2d6L,2d8A'),
  );
});
