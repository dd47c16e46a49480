import { expect, test } from 'vitest';
import { aspectOf, isConvex, onTable, turned, WHOLE } from './perspective';

const PHOTO = { width: 4000, height: 3000 };

/** Where a camera 200 cm from its middle sees a point of a table of 120 × 80 cm. */
function cameraOf(tilt, swing, focal) {
  return (u, v) => {
    const [east, south] = [(u - 0.5) * 120, (v - 0.5) * 80];
    const x = east * Math.cos(swing) - south * Math.sin(swing);
    const y = east * Math.sin(swing) + south * Math.cos(swing);
    const depth = 200 - y * Math.sin(tilt);
    return [0.5 + (focal * x) / depth / PHOTO.width, 0.5 + (focal * y * Math.cos(tilt)) / depth / PHOTO.height];
  };
}

test.each([
  ['from above', 0, 0, 4000],
  ['from one side', 0.8, 0, 3100],
  ['from a corner, zoomed in', 0.7, 0.5, 5000],
])('a table photographed %s has its true places', (_, tilt, swing, focal) => {
  const seen = cameraOf(tilt, swing, focal);
  const corners = WHOLE.map((corner) => seen(...corner));
  expect(onTable(corners, seen(0.25, 0.9))).toEqual([expect.closeTo(0.25), expect.closeTo(0.9)]);
});

test('a quarter turn clockwise takes the picture’s top left to the north-east', () => {
  expect(onTable(turned(WHOLE, 1), [0, 0])).toEqual([expect.closeTo(1), expect.closeTo(0)]);
  expect(aspectOf(turned(WHOLE, 1), PHOTO)).toBeCloseTo(0.75);
});

test('a corner cannot be pushed in past its neighbours', () => {
  expect(isConvex(WHOLE.with(0, [0.4, 0.4]))).toBe(true);
  expect(isConvex(WHOLE.with(0, [0.6, 0.6]))).toBe(false);
});
