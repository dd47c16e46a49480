import { expect, test } from 'vitest';
import {
  apartFrom,
  describeDisplays,
  displayFilledBy,
  displayFor,
  knownAs,
  recognise,
  windowRulesOf,
} from './displays';

const screen = (id, label, x, width, height) => ({ id, label, bounds: { x, y: 0, width, height }, scaleFactor: 1 });
const LAPTOP = screen(1, 'Built-in', 0, 1366, 768);
const TV = screen(2, 'Lounge', 1366, 1920, 1080);
const MONITOR = screen(3, 'Desk', 3286, 2560, 1440);

test('the remembered display is found by label and size, though another now has its id', () => {
  const free = [
    { ...MONITOR, id: 2 },
    { ...TV, id: 3 },
  ];
  expect(displayFor(knownAs(TV), free).label).toBe('Lounge');
});

test('twins are told apart by id', () => {
  const twin = { ...TV, id: 9 };
  expect(recognise(knownAs(twin), [TV, twin])).toBe(twin);
});

test('a display is still known at another resolution, but a stranger is not taken for it', () => {
  expect(recognise(knownAs(TV), [screen(5, 'Lounge', 1366, 1280, 720)]).id).toBe(5);
  expect(recognise(knownAs(TV), [{ ...TV, label: 'Desk' }])).toBeUndefined();
});

test('with nothing remembered, the largest display is taken; with none, or by choice, a window', () => {
  expect(displayFor(null, [TV, MONITOR])).toBe(MONITOR);
  expect(displayFor(knownAs(TV), [])).toBeUndefined();
  expect(displayFor('window', [TV])).toBeUndefined();
});

test('a display over the same part of the desktop as the console is a mirror, and is never filled', () => {
  const all = [LAPTOP, screen(2, '', 0, 1920, 1080), MONITOR];
  expect(apartFrom(LAPTOP, all)).toEqual([MONITOR]);
  expect(describeDisplays(all, LAPTOP, MONITOR).map(({ label, role }) => `${label}: ${role}`)).toEqual([
    'Built-in: console',
    'Display 2: mirror',
    'Desk: tv',
  ]);
});

test.each([
  ['win32', undefined, { canPlace: true, simpleFullScreen: false, quitsOnCtrlQ: false }],
  ['darwin', undefined, { canPlace: true, simpleFullScreen: true, quitsOnCtrlQ: false }],
  ['linux', 'x11', { canPlace: true, simpleFullScreen: false, quitsOnCtrlQ: true }],
  ['linux', 'wayland', { canPlace: false, simpleFullScreen: false, quitsOnCtrlQ: true }],
])('windows on %s with %s', (platform, session, rules) => {
  expect(windowRulesOf(platform, session)).toEqual(rules);
});

test('a full-screen window whose position is unknown is on the display of its size', () => {
  const size = { width: 1920, height: 1080 };
  const sameAsTv = screen(1, 'Built-in', 0, 1920, 1080);
  expect(displayFilledBy(size, [LAPTOP, TV, MONITOR], LAPTOP)).toBe(TV);
  expect(displayFilledBy(size, [TV, LAPTOP], TV)).toBe(TV);
  expect(displayFilledBy(size, [sameAsTv, TV], sameAsTv)).toBe(TV);
  expect(displayFilledBy(size, [LAPTOP, MONITOR], LAPTOP)).toBeUndefined();
});
