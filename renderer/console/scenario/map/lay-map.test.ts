import { expect, test } from 'vitest';
import { layMap } from './lay-map';

const points = (text) => text.split(' ').map((point) => point.split(',').map(Number));

const scenario = {
  table: {
    width: 60,
    height: 60,
    terrain: [
      { id: 'west', outline: points('0,0 6,0 6,6') },
      { id: 'east', outline: points('48,0 54,0 54,6') },
    ],
    walls: [],
  },
  rules: { sides: { red: { zone: { edge: 'north' } }, blue: { zone: { edge: 'south' } } } },
  readyForces: { red: [{ at: [30, 10, 0] }], blue: [{ at: [15, 50, 90] }] },
  pins: [{ id: 'p', at: [51, 3], text: 'A courier', piece: 'east' }],
};

test('on a larger map, units stay as near their own edge, and a note outlives its piece', () => {
  const { table, readyForces, pins } = layMap(scenario, { width: 120, height: 180, keeps: false });
  expect(table.terrain).toEqual([]);
  expect(readyForces).toEqual({ red: [{ at: [60, 10, 0] }], blue: [{ at: [30, 170, 90] }] });
  expect(pins).toEqual([{ id: 'p', at: [102, 9], text: 'A courier' }]);
});

test('cropped to its east half, the picture takes its outlines with it', () => {
  const { table, pins } = layMap(scenario, { width: 30, height: 60, keeps: true, moves: ([u, v]) => [2 * u - 1, v] });
  expect(table.terrain).toEqual([{ id: 'east', outline: points('18,0 24,0 24,6') }]);
  expect(pins).toMatchObject([{ at: [21, 3], piece: 'east' }]);
});
