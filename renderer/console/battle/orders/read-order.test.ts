import { expect, test } from 'vitest';
import { readOrder } from './read-order';

const figures = ['red', 'blue'].flatMap((side) =>
  [0, 1, 2, 3, 4, 5, 12].map((number) => ({
    id: side[0] + number,
    side,
    number,
    name: `Troop ${number}`,
    hidden: number === 0,
    status: number === 5 ? 'destroyed' : 'on-table',
  })),
);
const sides = { red: { zone: { edge: 'north', depth: 15 } }, blue: { zone: { edge: 'south', depth: 15 } } };
const viewOf = (changes = {}, setUp = null) => ({
  battle: { side: 'red', table: { width: 60, height: 60 }, rules: { sides }, ...changes },
  scene: { figures },
  setUp,
});
const read = (text, view = viewOf()) => readOrder(text, view);

test.each(['4 F7', '4f7', ' 4  f 7 ', '4 to F7', 'move 4 to f7', 'Red 4 F7', '4-F7', '４ Ｆ７'])(
  '“%s” is a move',
  (text) => {
    expect(read(text)).toEqual({ unit: 'r4', square: { column: 5, row: 6 }, reading: 'Move Troop 4 to F7' });
  },
);

test('a number is of the side to act, unless another is named', () => {
  expect(read('12 a12', viewOf({ side: 'blue' }))).toMatchObject({ unit: 'b12', square: { column: 0, row: 11 } });
  expect(read('blue 4 b3')).toMatchObject({ unit: 'b4', square: { column: 1, row: 2 } });
});

test.each(['4 2 x 3', '4+2x3', '4 2 3', '4, 2 > 3', '4 and 2 attack Blue 3', 'red 4 with 2 fire at blue3'])(
  '“%s” is an attack',
  (text) => {
    expect(read(text)).toEqual({
      command: { do: 'attack', primary: 'r4', support: ['r2'], target: 'b3' },
      reading: 'Attack Troop 3 with Troop 4, supported by Troop 2',
    });
  },
);

test.each([
  ['4x4', { do: 'attack', primary: 'r4', support: [], target: 'b4' }],
  ['12 attacks 1', { do: 'attack', primary: 'r12', support: [], target: 'b1' }],
  ['Clear yellows', { do: 'clear-yellow' }],
  ['clear red 2', { do: 'clear-red', unit: 'r2' }],
  ['pass', { do: 'pass' }],
])('“%s” is a command', (text, command) => {
  expect(read(text).command).toEqual(command);
});

test('a side goes by its own name too', () => {
  const view = viewOf({ rules: { sides: { ...sides, blue: { identity: { name: 'The 3rd Free Ports' } } } } });
  expect(read('4 attacks 3rd Free Ports 2', view).command).toMatchObject({ support: [], target: 'b2' });
  expect(read('4 x 9', view).fault).toBe('The 3rd Free Ports have no unit 9.');
});

test('in set-up, the square says whose unit it is', () => {
  const view = viewOf({}, {});
  expect(['4 F2', '4 F11', 'red 4 F11'].map((text) => read(text, view).unit)).toEqual(['r4', 'b4', 'r4']);
  expect(read('4 x 3', view).fault).toMatch(/^To deploy/);
});

test.each([
  ['9 F7', 'Red has no unit 9.'],
  ['0 F7', 'Red has no unit 0.'],
  ['4 x 9', 'Blue has no unit 9.'],
  ['5 F7', 'Red 5 has been destroyed.'],
  ['4 M7', 'This table has no M7. Its squares run from A1 to L12.'],
  ['4 F13', 'This table has no F13.'],
  ['4 F0', 'This table has no F0.'],
  ['4 4 x 3', 'Red 4 is named twice.'],
  ['F7', 'Which unit?'],
  ['43', 'Give a unit and a square'],
  ['4 F7 G8', 'Give a unit and a square'],
  ['', 'Give a unit and a square'],
])('“%s” is a bad order: %s', (text, fault) => {
  expect(read(text).fault).toContain(fault);
});
