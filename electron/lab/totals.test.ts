import { expect, test } from 'vitest';
import { Totals } from './totals';
import { creditDamage } from './played-game';

const unit = (status, at, dealt) => ({ id: 'b1', side: 'blue', number: 1, name: 'Rifles', status, at, dealt });

test('adds up outcomes, lengths, units and where they fell', () => {
  const totals = new Totals({ width: 96, height: 48 });
  const game = { variant: 0, setUp: 0, unfinished: false, first: 'red' };
  totals.add({ ...game, index: 1, outcome: 'red', turns: 3, units: [unit('destroyed', [5, 3, 0], 4)] });
  totals.add({ ...game, index: 2, setUp: 2, outcome: 'red', turns: 4, units: [unit('destroyed', [96, 48, 0], 0)] });
  totals.add({ ...game, index: 0, outcome: 'blue', turns: 9, first: 'blue', units: [unit('exited', [1, 1, 0], 7)] });
  const { losses, ...figures } = totals.figures;
  expect(figures).toMatchObject({
    games: 3,
    red: 2,
    blue: 1,
    draw: 0,
    medianTurns: 4,
    bySetUp: [
      { red: 1, blue: 1 },
      { red: 0, blue: 0 },
      { red: 1, blue: 0 },
    ],
    byFirst: { red: { red: 2, blue: 0 }, blue: { red: 0, blue: 1 } },
    units: [{ fielded: 3, dealt: 11, destroyed: 2, exited: 1 }],
  });
  // Squares of 2 cm, 48 to a row: the third of the second row, and the last of all.
  expect(losses.blue.flatMap((lost, square) => (lost ? [square] : []))).toEqual([50, 48 * 24 - 1]);
  expect(totals.lines.map(({ index }) => index)).toEqual([0, 1, 2]);
});

test('credits a supporter with its bonus, and an effect to its unit unless it hurts a friend', () => {
  const battle = { options: {}, units: ['r1', 'r2', 'b1'].map((id) => ({ id, side: id[0] === 'r' ? 'red' : 'blue' })) };
  const dealt = new Map();
  const events = [
    { is: 'attacked', primary: 'r1', support: ['r2'], target: 'b1', damage: 8 },
    { is: 'effect-began', unit: 'r1' },
    { is: 'damaged', unit: 'b1', amount: 3 },
    { is: 'damaged', unit: 'r2', amount: 3 },
    { is: 'effect-began', unit: null },
    { is: 'damaged', unit: 'b1', amount: 5 },
  ];
  creditDamage(dealt, events, battle);
  expect(Object.fromEntries(dealt)).toEqual({ r1: 9, r2: 2 });
});
