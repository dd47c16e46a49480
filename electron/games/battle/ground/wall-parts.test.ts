import { expect, test } from 'vitest';
import { navGridOf } from '../../../bot/navigation/nav-grid';
import { sweep } from '#shared/geometry/bases';
import { sightBlock } from './sight';
import { wallUnder } from './walls';

const across = (id, y, door = null) => ({
  id,
  points: [
    [0, y],
    [20, y],
  ],
  door,
});
const [near, door, far] = [across('near', 5), across('door', 10, 'closed'), across('far', 15)];
const open = { ...door, door: 'open' };
const terrain = [];
const tableWith = (...walls) => ({ width: 20, height: 20, terrain, walls });

test('the first wall or door in the way is named, whichever tables with the same walls were asked about before', () => {
  const firstFrom = (y, table) => {
    const [from, to] = [
      [10, y, 0],
      [10, 19, 0],
    ];
    const moved = wallUnder(table.walls, sweep({ diameter: 1 }, from, to), [10, y]);
    expect(sightBlock(table, [10, y], [10, 19])?.by).toBe(moved);
    return moved?.id;
  };
  expect(firstFrom(2, tableWith(near, door, far))).toBe('near');
  expect(firstFrom(7, tableWith(near, door, far))).toBe('door');
  expect(firstFrom(7, tableWith(near, open, far))).toBe('far');
  expect(firstFrom(7, tableWith(near, open))).toBeUndefined();
  expect(firstFrom(7, tableWith(near, open, across('added', 12)))).toBe('added');
  expect(firstFrom(7, tableWith(near, open, far))).toBe('far');
});

test('the computer keeps its lattice when a door opens, but not when one is locked or moved, or a wall goes', () => {
  const changes = [
    [near, open, far],
    [near, { ...door, locked: true }, far],
    [near, across('door', 11, 'closed'), far],
    [near, door],
  ];
  const kept = changes.map((walls) => navGridOf(tableWith(near, door, far)) === navGridOf(tableWith(...walls)));
  expect(kept).toEqual([true, false, false, false]);
});
