import { expect, test } from 'vitest';
import { worldTable } from './world';

test.each([1, 12, 345])('a place that opens on world %i adds its landmark, and changes nothing else', (seed) => {
  const known = [{ at: [0.2, 0.7], landmark: 'town' }];
  const before = worldTable('grass', seed, known).terrain;
  for (const x of [0.1, 0.3, 0.5, 0.7, 0.9]) {
    const after = worldTable('grass', seed, [{ at: [x, 0.4], landmark: 'water' }, ...known]).terrain;
    expect(after).toEqual(expect.arrayContaining(before));
    expect(after).toHaveLength(before.length + 1);
  }
});
