import { describe, expect, test } from 'vitest';
import { doorwayFor } from './doorway';
import { moved, resized, rotated, withoutCorner } from './edits';
import { withTwins } from './mirror';
import { featureAt } from './picking';

const box = (id, left, top, right, bottom, kind = 'wood') => ({
  id,
  kind,
  outline: [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ],
});
const wall = (id, ...points) => ({ id, points, door: null });
const tableOf = (terrain = [], walls = []) => ({ width: 60, height: 40, terrain, walls });

test('a piece cannot be dragged wholly off the table', () => {
  expect(moved(box('a', 0, 0, 10, 10), [-50, 100], tableOf())).toEqual(box('a', -5, 35, 5, 45));
});

test('a quarter turn is clockwise, about the middle', () => {
  expect(rotated(wall('w', [10, 10], [20, 10]), 90).points).toEqual([
    [15, 5],
    [15, 15],
  ]);
});

test('resizing never turns a piece inside out, and lengthens a straight wall', () => {
  expect(resized(box('a', 10, 10, 20, 20), [-4, 20], tableOf())).toEqual(box('a', 10, 10, 10.5, 30));
  expect(resized(wall('w', [10, 10], [20, 10]), [15, 3], tableOf()).points).toEqual([
    [10, 10],
    [25, 10],
  ]);
});

test('an outline keeps three corners, and a wall two', () => {
  expect(withoutCorner(withoutCorner(box('a', 0, 0, 5, 5), 0), 0)).toBeNull();
  expect(withoutCorner(wall('w', [0, 0], [5, 0]), 1)).toBeNull();
});

test('a click takes a wall before a piece, and a piece before the road that runs under it', () => {
  const table = tableOf(
    [box('wood', 0, 0, 10, 10), box('road', 0, 0, 30, 10, 'road')],
    [wall('wall', [0, 2], [30, 2])],
  );
  expect(
    [
      [5, 2.3],
      [5, 6],
      [20, 6],
      [20, 20],
    ].map((at) => featureAt(table, at, 10)?.id),
  ).toEqual(['wall', 'wood', 'road', undefined]);
});

describe('a door', () => {
  const table = tableOf([], [wall('w', [0, 0], [0, 10], [20, 10])]);
  const cut = (...points) => doorwayFor(table, { id: 'd', door: 'closed', points });

  test('cuts a gap in the wall that it is drawn along, whichever way it is drawn', () => {
    const { walls, removed } = cut([12, 10], [8, 10]);
    expect(walls.map(({ points }) => points)).toEqual([
      [
        [0, 0],
        [0, 10],
        [8, 10],
      ],
      [
        [12, 10],
        [20, 10],
      ],
    ]);
    expect(removed).toEqual(['w']);
  });

  test('leaves no stub of no length, and no mark on a wall that it only touches', () => {
    expect(cut([15, 10], [20, 10]).walls).toHaveLength(1);
    expect(cut([8, 10], [8, 15])).toEqual({ walls: [], removed: [] });
  });
});

describe('with the mirror on', () => {
  test('a new piece gains a twin, which then follows it', () => {
    const pair = withTwins(tableOf(), [box('a', 5, 5, 15, 10)]);
    expect(pair[1].outline).toEqual([
      [55, 35],
      [45, 35],
      [45, 30],
      [55, 30],
    ]);
    const [, twin] = withTwins(tableOf(pair), [{ ...box('a', 6, 5, 16, 10), going: 'open' }]);
    expect(twin).toMatchObject({
      id: pair[1].id,
      going: 'open',
      outline: [
        [54, 35],
        [44, 35],
        [44, 30],
        [54, 30],
      ],
    });
  });

  test('a piece over the centre stays single, as does one that had no twin', () => {
    expect(withTwins(tableOf(), [box('a', 25, 15, 34, 24)])).toHaveLength(1);
    expect(withTwins(tableOf([box('a', 5, 5, 15, 10)]), [box('a', 6, 5, 16, 10)])).toHaveLength(1);
  });
});
