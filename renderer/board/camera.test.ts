import { expect, test } from 'vitest';
import { atScale, fitted, framing, fromView, including, panned, reframed, toView, visibleBox, zoomed } from './camera';

const table = { width: 60, height: 60 };
const frame = { view: { width: 716, height: 616 }, table };
const whole = { x: 58, y: 8, scale: 10 };

test('a 60 cm table fills 600 of 616 pixels, centred', () => {
  expect(fitted(frame)).toEqual(whole);
});

test('a wide table is fitted by its width', () => {
  expect(fitted({ ...frame, table: { width: 350, height: 100 } })).toEqual({ x: 8, y: 208, scale: 2 });
});

test('a view with no size gives a camera that can be divided by', () => {
  expect(fitted({ view: { width: 0, height: 0 }, table }).scale).toBe(1);
});

test('centimetres turn into pixels and back', () => {
  expect(toView(whole, [10, 25])).toEqual([158, 258]);
  expect(fromView(whole, [158, 258])).toEqual([10, 25]);
});

test('zooming keeps the spot under the pointer still', () => {
  expect(zoomed(whole, frame, 2, [158, 258])).toEqual({ x: -42, y: -242, scale: 20 });
});

test('zooming stops at 80 pixels to a centimetre, and at the whole table', () => {
  expect(zoomed(whole, frame, 100, [358, 308]).scale).toBe(80);
  expect(zoomed({ x: -42, y: -242, scale: 20 }, frame, 0.1, [0, 0])).toEqual(whole);
});

test('the table can be pushed only a quarter of the view past its edge', () => {
  expect(panned({ x: 0, y: 0, scale: 20 }, frame, [9999, -9999])).toEqual({ x: 179, y: 616 - 1200 - 154, scale: 20 });
});

test('a resize refits a table that was only panned, and keeps the centre of a close-up', () => {
  const wider = { view: { width: 816, height: 616 }, table };
  expect(reframed({ ...whole, x: 0 }, frame, wider)).toEqual({ x: 108, y: 8, scale: 10 });
  expect(reframed({ x: -42, y: -242, scale: 20 }, frame, wider)).toEqual({ x: 8, y: -242, scale: 20 });
});

test('a new scene keeps the camera, unless its table is of another size', () => {
  const close = { x: -42, y: -242, scale: 20 };
  expect(reframed(close, frame, structuredClone(frame))).toBe(close);
  expect(reframed(close, frame, { ...frame, table: { width: 120, height: 120 } }).scale).toBe(5);
});

test.each([1, 3])('a part of the table is framed alike at %i times 720p', (times) => {
  const view = { width: 1280 * times, height: 720 * times };
  const camera = framing({ view, table: { width: 120, height: 80 } }, { left: 80, top: 20, right: 120, bottom: 56 });
  expect(visibleBox(camera, view)).toEqual({ left: 56, top: 20, right: 120, bottom: 56 });
});

test('at a fixed scale, a table is centred the way that it fits and panned no further than its edge', () => {
  const frame = { view: { width: 1000, height: 500 }, table: { width: 60, height: 80 } };
  expect(atScale(frame, 10, [0, 999])).toEqual({ x: 200, y: -300, scale: 10 });
});

test('a box is brought into view by the least pan, and by zooming out only if it does not fit', () => {
  const close = { x: 0, y: 0, scale: 20 };
  expect(including(close, frame, { left: 5, top: 5, right: 30, bottom: 30 })).toBe(close);
  // 40 cm is pixel 800, which is 84 past the view's right edge.
  expect(including(close, frame, { left: 30, top: 5, right: 40, bottom: 10 })).toEqual({ x: -84, y: 0, scale: 20 });
  const tall = including(close, frame, { left: 5, top: 0, right: 10, bottom: 44 });
  expect([tall.scale, Math.round(tall.y)]).toEqual([14, 0]);
});
