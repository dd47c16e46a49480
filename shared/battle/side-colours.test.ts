import {
  clampRgb,
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  filterGrayscale,
  rgb,
  wcagContrast,
} from 'culori';
import { describe, expect, test } from 'vitest';
import { COLOUR_CHOICES, COLOURS } from './side-colours';

const VISIONS = {
  'full colour': (colour) => colour,
  protanopia: filterDeficiencyProt(1),
  deuteranopia: filterDeficiencyDeuter(1),
  tritanopia: filterDeficiencyTrit(1),
};
const PAIRS = COLOUR_CHOICES.red.flatMap((dark) => COLOUR_CHOICES.blue.map((light) => [dark, light]));
/** The lightest of the app's surfaces, `--raised`. */
const SURFACE = '#2a3456';

const apart = (see, a, b) => differenceCiede2000()(clampRgb(see(rgb(a))), clampRgb(see(rgb(b))));

describe.each(Object.entries(VISIONS))('with %s', (_, see) => {
  // A difference of 2 can just be seen side by side.
  test.each([
    ['fill', 35],
    ['text', 12],
  ])('the %s of every pair differs by at least %d', (use, least) => {
    expect(PAIRS.filter(([dark, light]) => apart(see, COLOURS[dark][use], COLOURS[light][use]) < least)).toEqual([]);
  });
});

test('the simulation does confuse a red with a green', () => {
  expect(apart(VISIONS['full colour'], '#b8352b', '#6b6b1f')).toBeGreaterThan(35);
  expect(apart(VISIONS.deuteranopia, '#b8352b', '#6b6b1f')).toBeLessThan(12);
});

test('with no colour at all, every pair is still a dark side and a light one', () => {
  const grey = (colour) => filterGrayscale(1)(rgb(COLOURS[colour].fill));
  expect(PAIRS.filter(([dark, light]) => wcagContrast(grey(dark), grey(light)) < 3)).toEqual([]);
});

test.each(Object.entries(COLOURS))(
  'words in %s have a contrast of 4.5 wherever they go',
  (_, { fill, ink, text, print }) => {
    expect(wcagContrast(ink, fill)).toBeGreaterThanOrEqual(4.5);
    expect(wcagContrast(text, SURFACE)).toBeGreaterThanOrEqual(4.5);
    expect(wcagContrast(print, 'white')).toBeGreaterThanOrEqual(4.5);
  },
);
