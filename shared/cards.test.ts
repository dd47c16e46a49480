import { expect, test } from 'vitest';
import { parseCard, parseTrigger } from './cards';

test('reads a card as it may be typed', () => {
  expect(['QS', ' 10h ', 'td', 'as'].map(parseCard)).toEqual(['QS', '10H', '10D', 'AS']);
  expect(['', '1S', '11H', 'Q', 'SQ', 'QX'].map(parseCard)).toEqual([null, null, null, null, null, null]);
});

test.each([
  ['hearts', 13, '10H', 'AD'],
  ['Red', 26, '2D', '2C'],
  ['black', 26, 'KS', 'KH'],
  ['faces', 12, 'JC', 'AC'],
  ['10', 4, '10S', 'AS'],
  ['a', 4, 'AH', '2H'],
  ['QS', 1, 'QS', 'QH'],
  ['hearts, K,2C', 17, '2C', '2S'],
])('the trigger "%s" stands for %i cards, %s but not %s', (text, size, among, other) => {
  const cards = parseTrigger(text);
  expect(cards).toHaveLength(size);
  expect(cards).toContain(among);
  expect(cards).not.toContain(other);
});

test.each(['', '1', 'jokers', 'hearts, cups'])('"%s" is no trigger', (text) => {
  expect(parseTrigger(text)).toBeNull();
});
