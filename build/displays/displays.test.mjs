import { expect, test } from 'vitest';
import { hasDisplay, fallbackDisplay } from './displays.mjs';

test('only Linux can be without a display', () => {
  expect(hasDisplay('win32', {})).toBe(true);
  expect(hasDisplay('darwin', {})).toBe(true);
  expect(hasDisplay('linux', { DISPLAY: ':0' })).toBe(true);
  expect(hasDisplay('linux', { WAYLAND_DISPLAY: 'wayland-0' })).toBe(true);
  expect(hasDisplay('linux', { DISPLAY: '' })).toBe(false);
});

test('the real display stands in for the virtual pair, or else Xvfb', () => {
  expect(fallbackDisplay('win32', {}, false)).toBe('the real display');
  expect(fallbackDisplay('linux', { DISPLAY: ':0' }, true)).toBe('the real display');
  expect(fallbackDisplay('linux', {}, true)).toBe('Xvfb');
  expect(fallbackDisplay('linux', {}, false)).toBeUndefined();
});

test('nothing stands in for them in CI, on the one system that has them', () => {
  expect(fallbackDisplay('darwin', { CI: 'true' }, false)).toBe('the real display');
  expect(fallbackDisplay('linux', { CI: 'true', DISPLAY: ':0' }, true)).toBeUndefined();
});
