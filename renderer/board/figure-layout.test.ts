import { expect, test } from 'vitest';
import { figureAt, shoulders } from './figure-layout';
import { figure } from './testing/figures';

// The usual figure's base spans pixels 80 to 120 across and 90 to 110 down.
const viewport = { camera: { x: 0, y: 0, scale: 10 }, view: { width: 600, height: 600 }, badge: 20 };

test('a base is hit on it and within three pixels of it', () => {
  expect(figureAt(viewport, [figure()], [122, 105])).toBe('r1');
  expect(figureAt(viewport, [figure()], [124, 105])).toBeNull();
});

test('a turned base is hit where it now lies', () => {
  const turned = [figure({ at: [10, 10, 90] })];
  expect(figureAt(viewport, turned, [100, 118])).toBe('r1');
  expect(figureAt(viewport, turned, [118, 100])).toBeNull();
});

test('a round base is not hit in the corner of its box', () => {
  const round = [figure({ base: { diameter: 4 } })];
  expect(figureAt(viewport, round, [114, 114])).toBe('r1');
  expect(figureAt(viewport, round, [119, 119])).toBeNull();
});

test('a badge counts as its figure, even over the base of a neighbour', () => {
  expect(shoulders(viewport, figure().base, figure().at).badge).toEqual([74, 89]);
  expect(figureAt(viewport, [figure(), figure({ id: 'r2', at: [6, 9, 0] })], [70, 89])).toBe('r1');
});

test('a hit on one base beats a near miss of the next', () => {
  expect(figureAt(viewport, [figure(), figure({ id: 'r2', at: [14, 10, 0] })], [119, 105])).toBe('r1');
});

test('the badge of a figure in a corner stays in view', () => {
  expect(shoulders(viewport, figure().base, [2, 1, 0]).badge).toEqual([10, 10]);
});

test('a figure that is off the table cannot be hit', () => {
  expect(figureAt(viewport, [figure({ status: 'destroyed' })], [100, 100])).toBeNull();
});
