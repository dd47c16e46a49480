import { expect, test } from 'vitest';
import { capitalise, isolate, percent } from './words';

test('a chance reads as certain or impossible only when it is', () => {
  expect([0, 0.001, 1 / 6, 0.999, 1 - 1e-15].map(percent)).toEqual(['0%', '<1%', '17%', '>99%', '100%']);
});

test('a sentence starts with a capital, unless it starts with a die', () => {
  expect(['damage', 'd4 damage'].map(capitalise)).toEqual(['Damage', 'd4 damage']);
});

test('only words that could turn a sentence round are isolated, and none can end its isolation early', () => {
  expect(isolate('Ace 🚀 二')).toBe('Ace 🚀 二');
  expect(isolate('فرقة 7')).toBe('\u2068فرقة 7\u2069');
  expect(isolate('a\u2069\u202eb')).toBe('\u2068a\u202eb\u2069');
});
