import { expect, test } from 'vitest';
import { parseBase, shapesMeet, sweep, travel } from './bases';

test.each([
  ['4x2', { width: 4, depth: 2 }],
  ['2.5 X 1.5', { width: 2.5, depth: 1.5 }],
  ['4×2', { width: 4, depth: 2 }],
  ['3', { diameter: 3 }],
])('reads the base "%s"', (text, base) => {
  expect(parseBase(text)).toEqual(base);
});

test.each(['', '4x', 'x2', '0', '-3', '4x2x1', 'round', 'Infinity'])('"%s" is no base', (text) => {
  expect(parseBase(text)).toBeNull();
});

test('a half turn on the spot takes a corner along the diagonal, and costs a round base nothing', () => {
  const poses = [
    [10, 10, 0],
    [10, 10, 180],
  ];
  expect(travel({ width: 4, depth: 3 }, poses)).toBeCloseTo(5);
  expect(travel({ diameter: 4 }, poses)).toBe(0);
});

test('a wall that comes in exactly through a corner of the swept ground meets it', () => {
  const missed = [];
  for (let tenths = 0; tenths < 100; tenths++) {
    for (const far of [27, 33.3, 41, 58.7]) {
      const stop = 15 + tenths / 10;
      const wall = {
        core: [
          [far, far],
          [15, 15],
        ],
        radius: 0,
      };
      if (!shapesMeet(sweep({ width: 2, depth: 2 }, [10, 10, 0], [stop, stop, 0]), wall)) missed.push([far, stop]);
    }
  }
  expect(missed).toEqual([]);
});
