import { expect, test } from 'vitest';
import { freeName, inserted, moved, NEW_TROOP } from './roster-edits';

const troops = (...names) => names.map((name) => ({ ...NEW_TROOP, name }));
const names = (profiles) => profiles.map(({ name }) => name).join('');

test('a copy gets the first free number', () => {
  expect(freeName('Rifles', troops('Tanks'))).toBe('Rifles');
  expect(freeName('Rifles 2', troops('Rifles', 'Rifles 2', 'Rifles 4'))).toBe('Rifles 3');
});

test('a row moves up or down', () => {
  expect(names(moved(troops(...'abcd'), 0, 2))).toBe('bcad');
  expect(names(moved(troops(...'abcd'), 3, 1))).toBe('adbc');
});

test('a full roster takes no more', () => {
  expect(() => inserted(Array(500).fill(NEW_TROOP), 0, NEW_TROOP)).toThrow('at most 500 troops');
});
