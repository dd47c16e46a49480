import { expect, test } from 'vitest';
import { boxAround, overlapOf } from '#shared/geometry/points';
import { baseBox, figureAt, shoulders } from './figure-layout';
import { withSigns } from './sign-layout';
import { figure } from './testing/figures';

const TABLE = { width: 120, height: 90 };
const BASES = [
  { width: 4, depth: 2 },
  { diameter: 3 },
  { width: 5, depth: 3 },
  { width: 4, depth: 3 },
  { diameter: 6 },
];
/** Two armies of 60, in ranks 7 cm apart. */
const HOST = Array.from({ length: 120 }, (_, index) => {
  const rank = 4 + 7 * Math.floor((index % 60) / 16);
  const at = [5 + 7 * ((index % 60) % 16), index < 60 ? rank : 90 - rank, 0];
  return figure({ id: `u${index}`, base: BASES[index % BASES.length], at });
});
const viewportOf = (scale, badge) => ({ camera: { x: 40, y: 40, scale }, view: { width: 9000, height: 9000 }, badge });

/** The share of each base that lies under badges. */
function buried(viewport, figures) {
  const badges = figures.map(({ base, at, signs }) =>
    boxAround([shoulders(viewport, base, at, signs).badge], (signs?.size ?? viewport.badge) / 2),
  );
  return figures.map(({ base, at }) => {
    const box = baseBox(viewport, base, at);
    return badges.reduce((sum, badge) => sum + overlapOf(box, badge), 0) / overlapOf(box, box);
  });
}

test.each([
  ['the TV', viewportOf(8, 40)],
  ['the console', viewportOf(4.5, 18)],
])('with 120 units on %s, three quarters of every base shows, and a badge picks its own unit', (_, viewport) => {
  expect(Math.max(...buried(viewport, HOST))).toBeGreaterThan(0.25);
  const signed = withSigns(viewport, TABLE, HOST);
  expect(Math.max(...buried(viewport, signed))).toBeLessThan(0.25);
  for (const { id, base, at, signs } of signed) {
    expect(figureAt(viewport, signed, shoulders(viewport, base, at, signs).badge)).toBe(id);
  }
});

test('zooming in gives the badges their usual size and place again', () => {
  expect(withSigns(viewportOf(40, 18), TABLE, HOST)).toEqual(HOST);
});

test('a badge steps off the base of a neighbour, at its full size', () => {
  const pair = [figure({ at: [10, 10, 0] }), figure({ id: 'r2', at: [14, 10, 0] })];
  expect(withSigns(viewportOf(10, 18), TABLE, pair)[1].signs).toEqual({ size: 18, spot: 'above' });
});

test('a damage bar moves onto its own base when another unit stands just below', () => {
  const isTucked = (y) => {
    const pair = [figure({ at: [10, 10, 0], temporary: 3 }), figure({ id: 'r2', at: [10, y, 0], temporary: 3 })];
    return withSigns(viewportOf(10, 18), TABLE, pair).map(({ signs }) => signs?.tucked === true);
  };
  expect(isTucked(12.1)).toEqual([true, false]);
  expect(isTucked(14)).toEqual([false, false]);
});
