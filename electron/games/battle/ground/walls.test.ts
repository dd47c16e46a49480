import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shapesMeet, sweep } from '#shared/geometry/bases';
import { consecutive } from '#shared/geometry/points';
import { wallUnder } from './walls';

// On a coarse grid, lines often run through corners and along walls.
const place = fc.integer({ min: 0, max: 40 }).map((n) => n / 2);
const point = fc.tuple(place, place);
const pose = fc.tuple(place, place, fc.constantFrom(0, 30, 45, 90));
const base = fc.constantFrom({ diameter: 3 }, { width: 4, depth: 2 });
const walls = fc
  .array(
    fc.record({
      points: fc.array(point, { minLength: 2, maxLength: 3 }),
      door: fc.constantFrom(null, 'open', 'closed'),
    }),
  )
  .map((all) => all.map((wall, index) => ({ ...wall, id: `w${index}` })));
const stretchesOf = (all) => all.filter(({ door }) => door !== 'open').flatMap(({ points }) => consecutive(points));
const RUNS = { seed: 5, numRuns: 1500 };

test('a moving base meets a wall just when it meets some stretch of one', () => {
  fc.assert(
    fc.property(walls, base, pose, pose, (all, size, from, to) => {
      const swept = sweep(size, from, to);
      const meets = stretchesOf(all).some((core) => shapesMeet(swept, { core, radius: 0 }));
      expect(wallUnder(all, swept, from) !== undefined).toBe(meets);
    }),
    RUNS,
  );
});
