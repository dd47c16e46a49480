import { expect, test } from 'vitest';
import { forceLayout } from './force-layout';

const SIX = [1, 1, 1, 1, 1, 1];
const column = (height) => ({ width: 12, height });

test('six units have all their figures, and lose only their tracks when a large roll takes their room', () => {
  expect(forceLayout(SIX, column(17))).toMatchObject({ style: 'full', columns: 1 });
  expect(forceLayout(SIX, column(14.5))).toMatchObject({ style: 'full', columns: 1, scale: 0.85 });
  expect(forceLayout(SIX, column(13.5))).toMatchObject({ style: 'brief', columns: 1 });
});

test('in a band they stand in two columns', () => {
  expect(forceLayout(SIX, { width: 20, height: 7.5 })).toMatchObject({ style: 'brief', columns: 2 });
});

test('twelve units share a line of figures for each troop', () => {
  expect(forceLayout([3, 3, 3, 3], column(17))).toMatchObject({ style: 'troops', scale: 1, roomy: true });
});

test.each([
  [60, column(17)],
  [60, { width: 20, height: 7 }],
  [200, column(17)],
])('all of %i different units fit', (count, room) => {
  const { style, columns, rowHeight, scale } = forceLayout(Array(count).fill(1), room);
  expect(style).toBe('chips');
  expect(Math.ceil(count / columns) * rowHeight * scale).toBeLessThanOrEqual(room.height + 1e-9);
  expect(columns * 2.3 * scale).toBeLessThanOrEqual(room.width + 1e-9);
});
