import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pieceStopsSight, wallStopsSight } from '#shared/battle/terrain/sight';
import { between, consecutive, distance } from '#shared/geometry/points';
import { covers, edgesOf } from '#shared/geometry/polygons';
import { contacts } from '#shared/geometry/segments';
import { seenFrom, sightBlock } from './sight';

const [town, wood, hill, rock, lake] = [
  { sight: 'screens', raised: false },
  { sight: 'screens', raised: false },
  { sight: 'screens', raised: true },
  { sight: 'solid', raised: false },
  { sight: 'clear', raised: false },
];

test.each([
  ['a town stops a line across it', town, [], [], true],
  ['a town does not stop a line into it', town, [], [town], false],
  ['a town stops a line from a wood', town, [wood], [], true],
  ['a unit on a hill sees over a town', town, [hill], [], false],
  ['a unit on a hill does not see over another', hill, [{ ...hill }], [], true],
  ['a rock stops a line from a hill', rock, [hill], [], true],
  ['a rock stops a line from inside it', rock, [rock], [], true],
  ['water stops nothing', lake, [], [], false],
])('%s, and the same the other way', (_, piece, from, to, stops) => {
  expect([pieceStopsSight(piece, from, to), pieceStopsSight(piece, to, from)]).toEqual([stops, stops]);
});

test.each([
  ['a wall', { door: null }, true],
  ['a window', { door: null, window: true }, false],
  ['a closed door', { door: 'closed' }, true],
  ['an open door', { door: 'open' }, false],
])('whether %s stops a line', (_, wall, stops) => {
  expect(wallStopsSight(wall)).toBe(stops);
});

/** The rule, tried on everything on the table. Gives where the line ends, or null. */
function blockByRule({ terrain, walls }, from, to) {
  const [here, there] = [from, to].map((end) => terrain.filter(({ outline }) => covers(outline, end)));
  const stoppers = terrain.filter((piece) => pieceStopsSight(piece, here, there));
  const shares = [
    ...stoppers.flatMap(({ outline }) => edgesOf(outline)),
    ...walls.filter(wallStopsSight).flatMap(({ points }) => consecutive(points)),
  ].flatMap((segment) => contacts([from, to], segment));
  if (stoppers.some((piece) => here.includes(piece))) shares.push(0);
  return shares.length > 0 ? between(from, to, Math.min(...shares)) : null;
}

// On a coarse grid, lines often run through corners and along walls.
const length = fc.integer({ min: 0, max: 60 }).map((n) => n / 2);
const point = fc.tuple(length, length);
const offset = fc.integer({ min: -3, max: 3 });
const corners = (minLength, maxLength) =>
  fc
    .tuple(point, fc.array(fc.tuple(offset, offset), { minLength, maxLength }))
    .map(([[x, y], offsets]) => offsets.map(([dx, dy]) => [x + dx, y + dy]));
const piece = fc.record({
  outline: corners(3, 5),
  sight: fc.constantFrom('clear', 'screens', 'screens', 'solid'),
  raised: fc.boolean(),
});
const wall = fc.record({ points: corners(2, 3), door: fc.constantFrom(null, 'open', 'closed'), window: fc.boolean() });
const table = fc.record({
  terrain: fc.array(piece, { maxLength: 30, size: 'max' }),
  walls: fc.array(wall, { maxLength: 20, size: 'max' }),
});

test('the index ends a line of sight where the rule does, grazes included', () => {
  const verdicts = { true: 0, false: 0 };
  fc.assert(
    fc.property(table, point, fc.array(point, { minLength: 20, maxLength: 20 }), (ground, from, ends) => {
      for (const to of ends) {
        const [expected, block] = [blockByRule(ground, from, to), sightBlock(ground, from, to)];
        expect(block === null).toBe(expected === null);
        if (block) expect(distance(block.at, expected)).toBeLessThan(1e-6);
        expect(seenFrom(ground, from, [{ at: [...to, 0] }])).toHaveLength(expected ? 0 : 1);
        verdicts[expected === null]++;
      }
    }),
    { seed: 5, numRuns: 300 },
  );
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(1000);
});
