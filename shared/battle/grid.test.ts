import { expect, test } from 'vitest';
import { boxCentre } from '../geometry/points';
import { bandsOf, gridOf, hasSquare, referenceAt, squareBox, squareNamed } from './grid';

test.each([
  [60, 60, 5, 12, 12],
  [90, 60, 5, 18, 12],
  [91, 60, 10, 10, 6],
  [180, 120, 10, 18, 12],
  [360, 360, 20, 18, 18],
  [30, 20, 2, 15, 10],
  [10_000, 3, 1000, 10, 1],
  [0.5, 0.5, 1, 1, 1],
])('a table of %f × %f cm has squares of %i cm, %i across and %i down', (width, height, side, columns, rows) => {
  expect(gridOf({ width, height })).toMatchObject({ side, columns, rows });
});

test('letters run east and numbers south', () => {
  const table = { width: 60, height: 60 };
  expect(referenceAt(table, [0, 0])).toBe('A1');
  expect(referenceAt(table, [27, 31])).toBe('F7');
  expect(referenceAt(table, [60, 60])).toBe('L12');
  expect(referenceAt(table, [-3, 70])).toBe('A12');
  expect(boxCentre(squareBox(gridOf(table), squareNamed('f', 7)))).toEqual([27.5, 32.5]);
});

test('a square that the edge cuts short has its centre on the table', () => {
  const grid = gridOf({ width: 62, height: 60 });
  expect(boxCentre(squareBox(grid, squareNamed('M', 1)))).toEqual([61, 2.5]);
  expect([squareNamed('N', 1), squareNamed('A', 13), squareNamed('A', 0)].some((s) => hasSquare(grid, s))).toBe(false);
});

test('on a table of any size, the names along the edges are those of the squares', () => {
  for (let width = 1; width <= 10_000; width *= 1.37) {
    const table = { width, height: 1 + ((width * 7) % 400) };
    const { columns, rows } = bandsOf(gridOf(table));
    expect(columns.at(-1).to).toBe(width);
    for (const column of columns) {
      for (const row of rows) {
        const middle = [(column.from + column.to) / 2, (row.from + row.to) / 2];
        expect(referenceAt(table, middle)).toBe(column.name + row.name);
        expect(column.name).toMatch(/^[A-R]$/);
      }
    }
  }
});
