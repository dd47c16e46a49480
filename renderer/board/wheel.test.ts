import { expect, test } from 'vitest';
import { wheelReader } from './wheel';

const wheel = (changes: object) => ({ deltaX: 0, deltaY: 0, deltaMode: 0, ctrlKey: false, timeStamp: 0, ...changes });

test('a notch of the wheel zooms, however few pixels the system makes of it', () => {
  expect(wheelReader()(wheel({ deltaY: -100 }))).toEqual({ zoom: 1.2 });
  expect(wheelReader()(wheel({ deltaY: -4, wheelDeltaY: 120 }))).toEqual({ zoom: 1.2 });
});

test('a pinch zooms by degrees', () => {
  expect(wheelReader()(wheel({ deltaY: -10, ctrlKey: true }))).toEqual({ zoom: expect.closeTo(1.105, 3) });
});

test('a swipe pans even at speed, until it has stopped', () => {
  const read = wheelReader();
  expect(read(wheel({ deltaX: 1, deltaY: 3 }))).toEqual({ pan: [-1, -3] });
  expect(read(wheel({ deltaY: 120, timeStamp: 16 }))).toHaveProperty('pan');
  expect(read(wheel({ deltaY: 120, timeStamp: 500 }))).toHaveProperty('zoom');
});
