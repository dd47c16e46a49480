import { expect, test } from 'vitest';
import { freeName } from './names';

test('a free name is kept, and a taken one gets the first free number', () => {
  expect(freeName('Goon', ['Boss'])).toBe('Goon');
  expect(freeName('Goon', ['Goon', 'Goon 2', 'Goon 4'])).toBe('Goon 3');
});

test('the number follows the stem, if one is given', () => {
  expect(freeName('Goon 2', ['Goon', 'Goon 2'], 'Goon')).toBe('Goon 3');
});

test('a name of the greatest length is cut to make room for its number', () => {
  const longest = 'x'.repeat(200);
  expect(freeName(longest, [longest])).toBe(`${'x'.repeat(190)} 2`);
});
