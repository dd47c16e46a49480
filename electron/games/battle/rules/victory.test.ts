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

test('a referee’s correction can win the battle, and play can go on from there', () => {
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

const setStatus = (id, status) => ({ do: 'set-unit', unit: id, changes: { status } });
const PLAY_ON = { do: 'set-result', outcome: null };

/** Red needs 3 of Blue's 6, and gets the third at Blue's recovery. */
function wonByRed() {
  const blues = [...army('b', 'xxooo', 55), unit('b6', [55, 45], { permanent: 15 })];
  const game = gameOf(battleWith([...army('r', 'oooooo', 5), ...blues], { side: 'blue' }));
  submit(game, { do: 'pass' });
  expect(game.state).toMatchObject({ turn: 1, result: { outcome: 'red' } });
  return game;
}

test('a correction that takes a win away takes the result with it, and the battle can be won again', () => {
  const game = wonByRed();
  submit(game, setStatus('b6', 'on-table'));
  // It is not destroyed again by the recovery that is already over.
  expect(game.state).toMatchObject({ result: null, turn: 2, side: 'red', phase: 'event' });
  expect(progressOf(game.state, 'red')).toMatchObject({ have: 2, need: 3 });
  act(game, 'undo');
  expect(game.state).toMatchObject({ turn: 1, result: { outcome: 'red' } });
  act(game, 'redo');
  submit(game, setStatus('b3', 'destroyed'));
  expect(game.state.result.outcome).toBe('red');
});

test('a correction changes the reason, or the winner', () => {
  const game = wonByRed();
  submit(game, setStatus('b3', 'destroyed'));
  expect(game.state.result.reason.score.destroyed).toBe(4);
  submit(game, ...['r1', 'r2', 'r3'].map((id) => setStatus(id, 'destroyed')));
  expect(game.state.result.outcome).toBe('draw');
  submit(game, setStatus('b1', 'on-table'), setStatus('b2', 'on-table'));
  expect(game.state.result.outcome).toBe('blue');
});

test('a result that the referee declared stands, whatever the position', () => {
  const game = wonByRed();
  submit(game, { do: 'set-result', outcome: 'blue' }, setStatus('b3', 'destroyed'));
  expect(game.state.result).toEqual({ outcome: 'blue', reason: { by: 'referee' } });
  submit(game, PLAY_ON);
  expect(game.state.result).toBeNull();
});

test('playing on sets one result aside, and not victory itself', () => {
  const further = wonByRed();
  submit(further, PLAY_ON, { do: 'reshuffle' });
  expect(further.state.result).toBeNull();
  submit(further, setStatus('b3', 'destroyed'));
  expect(further.state.result.outcome).toBe('red');

  const again = wonByRed();
  submit(again, PLAY_ON, setStatus('b1', 'on-table'));
  expect(again.state.result).toBeNull();
  submit(again, setStatus('b1', 'destroyed'));
  expect(again.state.result.outcome).toBe('red');
});

test('a stalemate follows the position and the options', () => {
  const game = gameOf(position('oo', 'xxee', { scenario: 'breakthrough' }));
  submit(game, { do: 'pass' });
  expect(game.state.result.outcome).toBe('draw');
  submit(game, { do: 'set-options', changes: { redWinsWhenBlueCannot: true } });
  expect(game.state.result.outcome).toBe('red');
  submit(game, setStatus('b1', 'on-table'));
  expect(game.state.result).toBeNull();
});
