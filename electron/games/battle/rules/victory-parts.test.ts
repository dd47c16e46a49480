import { expect, test } from 'vitest';
import { neededFor } from '#shared/battle/goals';
import { act, gameOf, submit } from '../testing/games';
import { battleWith, box, move, unit } from '../testing/positions';
import { progressOf } from './victory';

const HILLS = [box('hill', 0, 20, 10, 30, { objective: true }), box('town', 40, 20, 50, 30, { objective: true })];
const hold = (count) => ({ kind: 'hold', count });
const survive = (count) => ({ kind: 'survive', count });
const destroy = (count) => ({ kind: 'destroy', needed: { count }, objectivesCount: false });

/** Red's action phase on turn 8, which is the last unless `details` says otherwise. */
function position(units, red, blue, details = {}) {
  const battle = battleWith(units, { terrain: HILLS });
  const { sides } = battle.rules;
  const plans = { red: { ...sides.red, goals: red, exits: ['south'] }, blue: { ...sides.blue, goals: blue } };
  return { ...battle, turn: 8, rules: { ...battle.rules, sides: plans, turnLimit: 8 }, ...details };
}

function after(battle, command = { do: 'pass' }) {
  const game = gameOf(battle);
  submit(game, command);
  return game;
}

const [IN_HILL, ALSO_IN_HILL, IN_TOWN, AWAY, FAR] = [
  [5, 22],
  [5, 28],
  [45, 25],
  [25, 5],
  [25, 50],
];

test.each([
  ['Red alone holds', IN_HILL, FAR, 'red'],
  ['Blue alone holds', AWAY, IN_TOWN, 'blue'],
  ['both hold', IN_HILL, IN_TOWN, 'draw'],
  ['nobody holds', AWAY, FAR, 'draw'],
  ['the objective is contested', IN_HILL, ALSO_IN_HILL, 'draw'],
])('at the turn limit, when %s', (_, red, blue, outcome) => {
  const { state } = after(position([unit('r1', red), unit('b1', blue)], [hold(1)], [hold(1)]));
  expect(state).toMatchObject({ turn: 8, result: { outcome } });
});

test('holding and surviving win nothing before the last turn has ended', () => {
  const battle = position([unit('r1', IN_HILL), unit('b1', FAR)], [hold(1)], [survive(1)], { turn: 7 });
  expect(after(battle).state).toMatchObject({ turn: 8, side: 'blue', result: null });
  expect(progressOf(battle, 'red')).toMatchObject({ kind: 'hold', have: 1, need: 1, turnLimit: 8 });
});

test('the last turn’s move counts, and can be undone', () => {
  const game = after(position([unit('r1', [5, 12]), unit('b1', FAR)], [hold(1)], [destroy(1)]), move('r1', IN_HILL));
  expect(game.state.result).toEqual({
    outcome: 'red',
    reason: { by: 'goal', score: { kind: 'hold', count: 1 }, afterTurn: 8 },
  });
  act(game, 'undo');
  expect(game.state).toMatchObject({ result: null, phase: 'action' });
});

test('a unit that is removed in the last recovery has not survived', () => {
  const units = (permanent) => [unit('r1', AWAY, { permanent }), unit('r2', IN_HILL), unit('b1', FAR)];
  expect(after(position(units(14), [survive(2)], [destroy(2)])).state.result.outcome).toBe('red');
  expect(after(position(units(15), [survive(2)], [destroy(2)])).state.result.outcome).toBe('draw');
});

test('a win during the last turn comes before the limit’s', () => {
  const units = [unit('r1', AWAY, { permanent: 15 }), unit('r2', IN_HILL), unit('b1', FAR)];
  expect(after(position(units, [hold(1)], [destroy(1)])).state.result.outcome).toBe('blue');
});

test('a side that is surviving still wins at once by another goal', () => {
  const units = [unit('r1', AWAY), unit('b1', FAR, { status: 'destroyed' }), unit('b2', IN_TOWN)];
  expect(after(position(units, [survive(1), destroy(1)], [hold(1)], { turn: 2 })).state.result.outcome).toBe('red');
});

test('Red can win by leaving', () => {
  const battle = position([unit('r1', [10, 55]), unit('b1', FAR)], [{ kind: 'exit', count: 1 }], [destroy(1)], {
    turn: 2,
  });
  expect(after(battle, move('r1', [10, 62])).state.result).toEqual({
    outcome: 'red',
    reason: { by: 'goal', score: { kind: 'exit', count: 1, edges: ['south'] } },
  });
});

test('when neither side can win any more it is a draw, whichever side had to leave', () => {
  const units = [unit('r1', AWAY, { status: 'destroyed' }), unit('r2', AWAY, { status: 'exited' }), unit('b1', FAR)];
  const battle = position(units, [{ kind: 'exit', count: 2 }], [destroy(2)], { turn: 2 });
  expect(after(battle).state.result.outcome).toBe('draw');
});

test('playing on goes past the limit', () => {
  const game = after(position([unit('r1', IN_HILL), unit('b1', FAR)], [hold(1)], [hold(1)]));
  submit(game, { do: 'set-result', outcome: null });
  expect(game.state).toMatchObject({ turn: 9, side: 'blue', result: null });
});

test('a result at the limit follows a correction, and goes if the last turn is to be played again', () => {
  const game = after(position([unit('r1', IN_HILL), unit('b1', FAR)], [hold(1)], [hold(1)]));
  expect(game.state.result.outcome).toBe('red');
  submit(game, { do: 'set-unit', unit: 'r1', changes: { at: [...AWAY, 0] } });
  expect(game.state).toMatchObject({ turn: 8, result: { outcome: 'draw', reason: { by: 'turn-limit' } } });
  submit(game, { do: 'set-turn', side: 'red', phase: 'action' });
  expect(game.state).toMatchObject({ turn: 8, result: null });
});

test('playing on from an earlier win leaves the limit in force', () => {
  const units = [unit('r1', AWAY), unit('b1', FAR), unit('b2', IN_HILL, { status: 'destroyed' })];
  const game = after(position(units, [destroy(1)], [hold(1)]));
  submit(game, { do: 'set-result', outcome: null });
  expect(game.state).toMatchObject({ turn: 8, result: { outcome: 'red', reason: { afterTurn: 8 } } });
});

test.each([
  [0.5, 5, 3],
  [0.28, 25, 7],
  [1, 4, 4],
  [0, 4, 1],
])('a share of %d of %d units is %d', (share, enemies, needed) => {
  expect(neededFor({ kind: 'destroy', needed: { share }, objectivesCount: false }, enemies)).toBe(needed);
});
