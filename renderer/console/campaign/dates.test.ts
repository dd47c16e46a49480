import { expect, test } from 'vitest';
import { shortDate, shortNight } from './dates';

test('a game after midnight is dated to the evening before, as in the journal', () => {
  expect(shortDate('2020-03-01T00:30')).toBe('1 Mar 2020');
  expect(shortNight('2020-03-01T00:30')).toBe('29 Feb 2020');
  expect(shortNight('2020-03-01T20:00')).toBe('1 Mar 2020');
});
