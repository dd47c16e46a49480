import { expect, test } from 'vitest';
import { standingUnder } from './standing';

test.each([
  ['Dry Gulch', 'Dry Gulch · turn 3 · Red to play', 'Turn 3 · Red to play'],
  ['Dry', 'Dry Gulch · turn 3 · Red to play', 'Dry Gulch · turn 3 · Red to play'],
  ['שלום', '\u2068שלום\u2069 · being set up', 'Being set up'],
])('under the title %s, a scenario is named only once', (title, text, shown) => {
  expect(standingUnder({ title, standing: { text } })).toBe(shown);
});
