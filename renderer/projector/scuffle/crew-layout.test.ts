import { expect, test } from 'vitest';
import { crewLayout } from './crew-layout';

const SCREENS = {
  '16:9': { width: 60, height: 33.75 },
  '4:3': { width: 60, height: 45 },
  ultrawide: { width: 80, height: 33.75 },
  portrait: { width: 33.75, height: 60 },
};

test.each([
  ['16:9', 3, { small: false, columns: 3 }],
  ['16:9', 4, { small: true, columns: 4 }],
  ['16:9', 5, { small: true, columns: 3 }],
  ['16:9', 20, { small: true, columns: 4, places: 8 }],
  ['4:3', 6, { small: false, columns: 3 }],
  ['4:3', 20, { small: true, columns: 4, places: 12 }],
  ['ultrawide', 4, { small: false, columns: 4 }],
  ['ultrawide', 6, { small: true, columns: 6 }],
  ['portrait', 4, { small: false, columns: 2 }],
  ['portrait', 8, { small: true, columns: 2, places: 8 }],
  ['portrait', 0, { columns: 1 }],
])('%s, with %i heroes', (screen, heroes, layout) => {
  expect(crewLayout(heroes, SCREENS[screen], false)).toMatchObject(layout);
});
