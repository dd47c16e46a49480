import { expect, test } from 'vitest';
import { describeEffect, parseEffect } from './effects';

test.each([
  ['pierce d4 on target', { kind: 'pierce', amount: { die: 4 }, whom: { who: 'target' } }],
  [' Damage  12 ON nearby ', { kind: 'damage', amount: 12, whom: { who: 'nearby' } }],
  ['red token on Red', { kind: 'red token', whom: { who: 'red', types: ['I', 'V', 'W'] } }],
  ['morale on enemy V / I', { kind: 'morale', whom: { who: 'enemy', types: ['I', 'V'] } }],
  ['ready on self', { kind: 'ready', whom: { who: 'self' } }],
])('reads "%s"', (text, effect) => {
  expect(parseEffect(text, 'doubles')).toEqual(effect);
});

test.each([
  'damage 2',
  'damage on target',
  'damage 2d6 on target',
  'damage d7 on target',
  'damage -1 on target',
  'ready 2 on self',
  'ready on self I',
  'morale on enemy X',
  'morale on enemy on target',
  'Swap places with a friend',
])('keeps "%s" as a note', (text) => {
  expect(parseEffect(text, 'doubles')).toEqual({ kind: 'note', text });
});

test.each(['damage 1 on target', 'morale on nearby'])('an event has no target, so "%s" is a note', (text) => {
  expect(parseEffect(text, 'event')).toEqual({ kind: 'note', text });
});

test.each([
  ['pierce d4 on target', 'd4 permanent damage to the target'],
  ['repair 1 on Blue', 'repairs 1 permanent damage on a Blue unit'],
  ['morale on enemy I/V', 'a morale test for an enemy infantry or vehicle unit'],
])('puts "%s" in words', (text, words) => {
  expect(describeEffect(parseEffect(text, 'doubles'))).toBe(words);
});
