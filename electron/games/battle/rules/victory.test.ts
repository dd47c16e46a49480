import { expect, test } from 'vitest';
import { act, gameOf, submit } from '../testing/games';
import { battleWith, box, unit } from '../testing/positions';
import { progressOf } from './victory';

const STATUS = { o: 'on-table', x: 'destroyed', e: 'exited' };

/** One letter a unit: "oxe" is one on the table, one destroyed and one that has left. */
const army = (side, letters, y) =>
  [...letters].map((letter, index) => unit(`${side}${index + 1}`, [5 + 8 * index, y], { status: STATUS[letter] }));

const position = (red, blue, details) => battleWith([...army('r', red, 5), ...army('b', blue, 55)], details);

function outcomeOf(battle) {
  const game = gameOf(battle);
  submit(game, { do: 'pass' });
  return game.state.result?.outcome ?? null;
}

test.each([
  ['two of five is under half', 'oo', 'xxooo', null],
  ['three of five is over half', 'oo', 'xxxoo', 'red'],
  ['both at once is a draw', 'xo', 'xo', 'draw'],
  ['units that are merely gone bring no draw', 'eeo', 'eeo', null],
])('Pitched Battle: %s', (_, red, blue, outcome) => {
  expect(outcomeOf(position(red, blue))).toBe(outcome);
});

test.each([
  ['xxoo', false, null],
  ['xxoo', true, 'red'],
  ['xxeo', false, null],
  ['xxee', false, 'draw'],
  ['xxee', true, 'red'],
  ['xeeo', true, null],
  ['xeee', true, 'blue'],
  ['xxxeee', false, 'draw'],
])('Breakthrough! with Blue at %s and the option %s gives %s', (blue, redWinsWhenBlueCannot, outcome) => {
  expect(outcomeOf(position('o', blue, { scenario: 'breakthrough', options: { redWinsWhenBlueCannot } }))).toBe(
    outcome,
  );
});

test('play says when Blue can no longer win', () => {
  const battle = position('o', 'xxeo', { scenario: 'breakthrough' });
  expect(progressOf(battle, 'blue')).toMatchObject({ have: 1, need: 3, possible: false });
  expect(progressOf(battle, 'red')).toMatchObject({ have: 2, need: 3, possible: true });
});

test('two friends in the objective count once, and a wreck does not contest it', () => {
  const battle = position('oo', 'xooooo', { terrain: [box('hill', 0, 0, 6, 60, { objective: true })] });
  battle.units[1].at = [5, 20, 0];
  expect(progressOf(battle, 'red')).toMatchObject({ have: 2, need: 3, holdsObjective: true });
});

test('a referee’s correction can win the battle, and once the result is set aside only the referee ends it', () => {
  const game = gameOf(position('oo', 'oo'));
  submit(game, { do: 'set-unit', unit: 'b1', changes: { status: 'destroyed' } });
  expect(game.state.result.outcome).toBe('red');
  submit(game, { do: 'set-result', outcome: null }, { do: 'pass' });
  expect(game.state.result).toBeNull();
  submit(game, { do: 'set-result', outcome: 'blue' });
  expect(game.state.result.outcome).toBe('blue');
  act(game, 'undo');
  expect(game.state.result).toBeNull();
});

test('a loss at recovery ends the battle in that turn, and playing on begins the next', () => {
  const game = gameOf(battleWith([unit('r1', [5, 5], { permanent: 15 }), unit('r2', [15, 5]), unit('b1', [5, 55])]));
  const { turn } = game.state;
  submit(game, { do: 'pass' });
  expect(game.state).toMatchObject({
    turn,
    side: 'red',
    result: { outcome: 'blue', reason: { by: 'goal', score: { kind: 'destroy', destroyed: 1 } } },
  });
  submit(game, { do: 'set-result', outcome: null });
  expect(game.state).toMatchObject({ turn: turn + 1, side: 'blue', phase: 'event', result: null });
});
