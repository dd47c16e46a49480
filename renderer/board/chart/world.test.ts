import { expect, test } from 'vitest';
import type { Piece } from '#shared/battle/model';
import { worldTable } from './world';

const span = ({ outline }: Piece, axis: number) => {
  const along = outline.map((point) => point[axis]);
  return [Math.min(...along), Math.max(...along)];
};
const meet = (one: Piece, other: Piece) =>
  [0, 1].every((axis) => span(one, axis)[0] < span(other, axis)[1] && span(other, axis)[0] < span(one, axis)[1]);

test.each([1, 12, 345])('a place that opens on world %i clears the ground under it, and no other', (seed) => {
  const known = [{ at: [0.2, 0.7], landmark: 'town' }];
  const before = worldTable('grass', seed, known).terrain;
  for (const x of [0.1, 0.3, 0.5, 0.7, 0.9]) {
    const after = worldTable('grass', seed, [...known, { at: [x, 0.4], landmark: 'water' }]).terrain;
    const landmark = after.at(-1);
    expect(landmark.kind).toBe('water');
    expect(after.slice(0, -1)).toEqual(before.filter((piece) => !meet(piece, landmark)));
  }
});

test('a place with no landmark clears nothing', () => {
  expect(worldTable('grass', 1, [{ at: [0.5, 0.4] }])).toEqual(worldTable('grass', 1, []));
});
