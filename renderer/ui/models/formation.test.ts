import { expect, test } from 'vitest';
import { COLOUR_CHOICES, COLOURS } from '#shared/battle/side-colours';
import { SILHOUETTES } from '#shared/battle/terms';
import { formationOf, lossesOf, sizeOf } from './formation';
import { liveryOf } from './livery';

test('infantry lose a model for about every two points of permanent damage, but never the last', () => {
  const standing = [0, 1, 2, 6, 10, 14, 15, 40].map((permanent) => lossesOf('infantry', permanent).standing);
  expect(standing).toEqual([8, 8, 7, 5, 3, 1, 1, 1]);
});

test('a walker stays, and is holed instead', () => {
  expect([0, 4, 8, 12].map((permanent) => lossesOf('walker', permanent))).toEqual(
    [0, 1, 2, 3].map((wounds) => ({ standing: 1, wounds })),
  );
});

test.each(SILHOUETTES)('every %s model has a place of its own on a base of any shape', (silhouette) => {
  for (const base of [{ width: 4, depth: 2 }, { width: 1, depth: 9 }, { width: 0.1, depth: 0.1 }, { diameter: 3 }]) {
    const [{ size, places }, { width, depth }] = [formationOf(silhouette, base), sizeOf(base)];
    expect(new Set(places.map(String)).size).toBe(lossesOf(silhouette, 0).standing);
    expect(size).toBeGreaterThan(0);
    for (const [x, y] of places) {
      expect(Math.abs(x) + 0.3 * size).toBeLessThan(width / 2);
      expect(Math.abs(y) + 0.5 * size).toBeLessThan(depth / 2);
    }
  }
});

test('without colour, every paint of the first side is far darker than any of the second', () => {
  const greys = (side) =>
    COLOUR_CHOICES[side].map((colour) => {
      const [red, green, blue] = liveryOf(side, COLOURS[colour])
        .armour.slice(1)
        .match(/../g)
        .map((hex) => parseInt(hex, 16));
      return 0.3 * red + 0.59 * green + 0.11 * blue;
    });
  expect(Math.min(...greys('blue')) - Math.max(...greys('red'))).toBeGreaterThan(70);
});

test('models fall in step with the damage that destroys', () => {
  expect([6, 12, 40].map((destroyedAt) => lossesOf('infantry', 3, { destroyedAt }).standing)).toEqual([4, 6, 8]);
});
