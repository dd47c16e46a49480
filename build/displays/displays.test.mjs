import { expect, test } from 'vitest';
import { hasDisplay, standIn } from './displays.mjs';

test('only Linux can be without a display', () => {
  expect(hasDisplay('win32', {})).toBe(true);
  expect(hasDisplay('darwin', {})).toBe(true);
  expect(hasDisplay('linux', { DISPLAY: ':0' })).toBe(true);
  expect(hasDisplay('linux', { WAYLAND_DISPLAY: 'wayland-0' })).toBe(true);
  expect(hasDisplay('linux', { DISPLAY: '' })).toBe(false);
});

test('the real display stands in for the virtual pair, or else Xvfb', () => {
  expect(standIn('win32', {}, false)).toBe('the real display');
  expect(standIn('linux', { DISPLAY: ':0' }, true)).toBe('the real display');
  expect(standIn('linux', {}, true)).toBe('Xvfb');
  expect(standIn('linux', {}, false)).toBeUndefined();
});

test('nothing stands in for them in CI, on the one system that has them', () => {
  expect(standIn('darwin', { CI: 'true' }, false)).toBe('the real display');
  expect(standIn('linux', { CI: 'true', DISPLAY: ':0' }, true)).toBeUndefined();
});
