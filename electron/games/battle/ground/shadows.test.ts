import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shadowsFrom } from '#shared/battle/terrain/shadows';
import { stamped } from '#shared/battle/terrain/stamps';
import { TERRAIN_KINDS } from '#shared/battle/terms';
import { encloses } from '#shared/geometry/polygons';
import { seeded } from '#shared/random';
import { seenFrom, sightBlock } from './sight';

const isDark = (shadows, point) =>
  shadows.some(
    ({ cast, except }) => cast.some((part) => encloses(part, point)) && !except.some((part) => encloses(part, point)),
  );

/** Overlapping pieces with any mix of properties, among walls and doors. */
function clutter(random, pieces, walls, wallLength) {
  const spot = () => [random() * 90, random() * 60];
  const oneOf = (items) => items[Math.floor(random() * items.length)];
  const step = ([x, y]) => [x + (random() - 0.5) * wallLength, y + (random() - 0.5) * wallLength];
  const table = {
    width: 90,
    height: 60,
    terrain: Array.from({ length: pieces }, (_, index) => ({
      ...stamped({ id: `t${index}`, kind: oneOf(TERRAIN_KINDS), at: spot() }, random),
      sight: oneOf(['clear', 'screens', 'screens', 'screens', 'solid']),
      raised: random() < 0.4,
    })),
    walls: Array.from({ length: walls }, (_, index) => {
      const bend = spot();
      return { id: `w${index}`, points: [step(bend), bend, step(bend)], door: oneOf([null, null, 'open', 'closed']) };
    }),
  };
  return { table, spot };
}

test.each([
  ['terrain', 16, 3, 20, 60],
  ['a maze of walls', 2, 500, 2, 10],
])(
  'the overlay is dark exactly where the rules say that sight is blocked, among %s',
  (_, pieces, walls, length, numRuns) => {
    const verdicts = { seen: 0, hidden: 0 };
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const { table, spot } = clutter(seeded(seed), pieces, walls, length);
        const eye = spot();
        const shadows = shadowsFrom(table, eye);
        for (let tried = 0; tried < 150; tried++) {
          const [x, y] = spot();
          const blocked = sightBlock(table, eye, [x, y]) !== null;
          verdicts[blocked ? 'hidden' : 'seen']++;
          // The rules give a line 0.001 cm of thickness, which no screen can show.
          const grazes = () =>
            [
              [0.1, 0],
              [-0.1, 0],
              [0, 0.1],
              [0, -0.1],
            ].some(([dx, dy]) => (sightBlock(table, eye, [x + dx, y + dy]) !== null) !== blocked);
          if (isDark(shadows, [x, y]) !== blocked) expect(grazes()).toBe(true);
        }
      }),
      { seed: 5, numRuns },
    );
    expect(Math.min(verdicts.seen, verdicts.hidden)).toBeGreaterThan(30);
  },
);

test('the units seen from a place are those whose line nothing blocks, also from inside terrain and its corners', () => {
  const verdicts = { seen: 0, hidden: 0 };
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const random = seeded(seed);
      const { table, spot } = clutter(random, 14, 3, 20);
      const corners = table.terrain.map(({ outline }) => outline[0]);
      const units = [...Array.from({ length: 30 }, spot), ...corners].map((at) => ({ at: [...at, 0] }));
      // The same units on another table must not be judged by the ground that they stood on before.
      for (const ground of [table, { ...table, terrain: table.terrain.slice(5).map((piece) => ({ ...piece })) }]) {
        for (const eye of [spot(), spot(), corners[0], units[0].at.slice(0, 2)]) {
          const seen = units.filter(({ at: [x, y] }) => sightBlock(ground, eye, [x, y]) === null);
          expect(seenFrom(ground, eye, units)).toEqual(seen);
          verdicts.seen += seen.length;
          verdicts.hidden += units.length - seen.length;
        }
      }
    }),
    { seed: 6, numRuns: 40 },
  );
  expect(Math.min(verdicts.seen, verdicts.hidden)).toBeGreaterThan(2000);
});

test('a unit in the hollow of a horseshoe is seen through its mouth', () => {
  const outline = [
    [0, 0],
    [10, 0],
    [10, 10],
    [8, 10],
    [8, 2],
    [2, 2],
    [2, 10],
    [0, 10],
  ];
  const table = { width: 60, height: 60, walls: [], terrain: [{ id: 't', sight: 'solid', raised: false, outline }] };
  const units = [{ at: [5, 4, 0] }, { at: [5, -3, 0] }];
  expect(seenFrom(table, [5, 30], units)).toEqual([units[0]]);
});

test('walls behind other walls cast no shadows of their own', () => {
  const box = (id, half) => ({
    id,
    door: null,
    points: [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
      [-1, -1],
    ].map(([x, y]) => [30 + x * half, 30 + y * half]),
  });
  const beyond = Array.from({ length: 100 }, (_, index) => ({
    id: `w${index}`,
    door: null,
    points: [
      [25 + index / 10, 5],
      [25.1 + index / 10, 6],
    ],
  }));
  const [solid] = shadowsFrom({ width: 60, height: 60, terrain: [], walls: [box('room', 3), ...beyond] }, [30, 30]);
  expect(solid.cast).toHaveLength(4);
});
