import { expect, test } from 'vitest';
import { AS_PUBLIC } from '#shared/game/viewer';
import { battleKind } from './kind';
import { draw, enter, gameOf, submit } from './testing/games';
import { attack, battleWith, box, endless, move, unit } from './testing/positions';
import { logOf } from './testing/views';

const reportOn = (game) => battleKind.report(battleKind.view(game, AS_PUBLIC), logOf(game, undefined, AS_PUBLIC).lines);
const told = (game) => reportOn(game).turningPoints.map(({ when, text }) => `${when}: ${text}`);

function passTurns(game, ...cards) {
  for (const card of cards) {
    draw(game, card);
    submit(game, { do: 'pass' });
  }
}

/** Red takes the town on turn 1, hits B1 for 12 on turn 5, and B1 falls on turn 6. Four quiet turns follow. */
function skirmish() {
  const blues = [
    unit('b1', [10, 50], { permanent: 5 }),
    ...[2, 3, 4, 5, 6].map((n) => unit(`b${n}`, [10 * n - 5, 57])),
  ];
  const reds = [unit('r1', [10, 10], { vsI: '2d8A' }), unit('r2', [40, 10]), unit('r3', [50, 5])];
  const game = gameOf(battleWith([...reds, ...blues], { terrain: [box('town', 35, 18, 45, 28, { objective: true })] }));
  submit(game, move('r2', [40, 22]));
  passTurns(game, '2C', '3C', '4C');
  draw(game, '5C');
  submit(game, attack('r1', 'b1'));
  enter(game, 5, 7);
  passTurns(game, '6C');
  enter(game, 1);
  passTurns(game, '7C', '8C', '9C', '2D');
  return game;
}

test('a report tells the turning points, and pictures the only kill where it fell', () => {
  const game = skirmish();
  expect(told(game)).toEqual([
    'Turn 1: Red took the town.',
    'Turn 5: Red’s R1 crippled Blue’s B1 with a hit of 12.',
    'Turn 6: Red’s R1 destroyed Blue’s B1.',
  ]);
  const { scene, spot } = reportOn(game).turningPoints.at(-1);
  expect(scene.figures.filter(({ status }) => status === 'destroyed')).toMatchObject([{ id: 'b1' }]);
  expect(spot).toEqual([10, 50]);
});

test('cards that brought nothing are left out of its log', () => {
  const texts = reportOn(skirmish()).log.map(({ text }) => text);
  expect(texts.join(' ')).not.toMatch(/No event|drew/);
  expect(texts.filter((text) => text.endsWith('passed.'))).toHaveLength(8);
});

test('a unit that the referee brought back was no loss', () => {
  const game = skirmish();
  submit(game, { do: 'set-unit', unit: 'b1', changes: { status: 'on-table', permanent: 3 } });
  expect(told(game).join(' ')).not.toContain('destroyed');
});

test('in a double-blind battle, an objective is taken by what is seen to happen, and not by dropping out of sight', () => {
  const terrain = [box('rubble', 10, 20, 50, 40, { objective: true, name: 'The Flats' }), box('rock', 34, 22, 38, 38)];
  const units = [unit('r1', [15, 30]), unit('b1', [25, 30]), unit('b2', [15, 55])];
  const game = gameOf(endless(battleWith(units, { terrain, options: { doubleBlind: true } })));
  const put = (at) => submit(game, { do: 'set-unit', unit: 'b1', changes: { at: [...at, 0] } });
  const isSeen = () => battleKind.view(game, AS_PUBLIC).state.units.some(({ id }) => id === 'b1');
  put([44, 30]);
  expect([isSeen(), told(game)]).toEqual([false, []]);
  put([25, 30]);
  put([25, 50]);
  expect([isSeen(), told(game)]).toEqual([true, ['Turn 1: Red took The Flats.']]);
});
