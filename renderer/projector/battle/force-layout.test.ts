import { expect, test } from 'vitest';
import { figure } from '../../board/testing/figures';
import { emsOf, forceLayout, NAME_SIZES } from './force-layout';
import { byTroop, byType } from './groups';

const troops = (kinds, count, name = 'Tinker Crawlers') => Array(kinds).fill({ name, count });
const column = (height) => ({ width: 12.2, height });

test.each([
  ['six units have their models', troops(6, 1), column(17), ['unit', 'full', 1]],
  ['a tall panel makes their rows closer', troops(6, 1), column(14.5), ['unit', 'brief', 1]],
  ['a very tall one leaves them a line each', troops(6, 1), column(8), ['unit', 'name', 1]],
  ['long names take a second line', troops(6, 1, 'Her Majesty’s Own Rifles'), column(16), ['unit', 'name', 1]],
  ['in a band they stand in two columns', troops(6, 1), { width: 20, height: 7.7 }, ['unit', 'brief', 2]],
  ['in a narrower one each has a line', troops(6, 1), { width: 17.5, height: 8.5 }, ['unit', 'wide', 1]],
  ['twelve units are listed under their troops', troops(4, 3), column(17), ['listed', 'brief', 1]],
  ['sixty are counted by troop', troops(6, 10), column(17), ['troop', 'full', 1]],
  ['sixty that all differ are counted by type', troops(60, 1), column(17), ['type', 'full', 1]],
])('%s', (_, force, room, [by, style, columns]) =>
  expect(forceLayout(force, room)).toMatchObject({ by, style, columns }),
);

test('beside any table on a wide screen, models have over 100 pixels and names their usual size', () => {
  const { indent, nameWidth } = forceLayout(troops(6, 1), { width: 11.6, height: 17 });
  expect(indent * 32).toBeGreaterThan(100);
  expect(nameWidth).toBeGreaterThan(emsOf('Comet Jumpers') * NAME_SIZES.usual);
});

test('a crippled unit stays with its troop, which shows the figures of a whole one', () => {
  const figures = [figure({ id: 'a', crippled: true }), figure({ id: 'b' }), figure({ id: 'c', name: 'Tanks' })];
  const facts = { a: { type: 'I', move: 5 }, b: { type: 'I', move: 10 }, c: { type: 'V', move: 14 } };
  const summary = (groups) => groups.map(({ name, facts, units }) => [name, facts?.move, units.length]);
  expect(summary(byTroop(figures, facts))).toEqual([
    ['Colony Rifles', 10, 2],
    ['Tanks', 14, 1],
  ]);
  expect(summary(byType(figures, facts))).toEqual([
    ['Infantry', undefined, 2],
    ['Vehicles', undefined, 1],
  ]);
});
