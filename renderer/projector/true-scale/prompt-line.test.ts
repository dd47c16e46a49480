import { expect, test } from 'vitest';
import { promptLine } from './prompt-line';

test('the strip names only the actions that are open, and a choice’s options with their keys', () => {
  const choices = { move: [1, 4], attack: [{ target: 2, with: [1] }], clearYellow: null, clearRed: [3] };
  expect(promptLine({ kind: 'action', choices })).toBe('Move 1 or 4 · Attack enemy 2 · Clear a red · Pass');
  const options = [
    { key: 'a', label: 'Ambush' },
    { key: '2', label: 'Rally' },
  ];
  expect(promptLine({ kind: 'choice', question: 'Choose one event', options })).toBe(
    'Choose one event · A: Ambush · 2: Rally',
  );
  expect(promptLine({ kind: 'card' })).toBeNull();
});

test('an attack’s roll comes with its odds', () =>
  expect(promptLine({ kind: 'roll', words: 'Roll two d6' }, { average: 7, crippled: 0.25, destroyed: 0 })).toBe(
    'Roll two d6 · Average 7.0, crippled 25%, destroyed 0%',
  ));
