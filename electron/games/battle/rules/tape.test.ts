import { expect, test } from 'vitest';
import { forEachSide, NOBODY } from '#shared/battle/terms';
import { battleFrom, builtInScenario, withReadyForces } from '../content/catalogue';
import { act, enter, gameOf, refusalsOf, submit } from '../testing/games';
import { attack, battleWith, box, move, unit } from '../testing/positions';
import { unitOf } from './units';
import { onTv } from '../testing/views';

const TERRAIN = [box('town', 25, 25, 35, 35, { objective: true }), box('rock', 0, 14, 60, 16)];

/** The units have places, to show that nothing reads them: the rock parts the sides, and Blue's stand far apart. */
function taped(primary = {}, details = {}) {
  const units = [unit('r1', [10, 10], primary), unit('r2', [30, 30]), unit('b1', [10, 50]), unit('b2', [50, 50])];
  return { ...battleWith(units, { terrain: TERRAIN, ...details }), tape: true };
}

const moved = (id, leaves = false) => ({ do: 'tape-move', unit: id, leaves });

test('no unit is given a place', () => {
  const { units } = withReadyForces({ ...battleFrom(builtInScenario('Beacon Hill')), tape: true });
  expect(new Set(units.map(({ at }) => at.join()))).toEqual(new Set(['0,0,0']));
});

test('sight and range are the players’ to judge, but tokens and turns are kept', () => {
  expect(refusalsOf(taped({ range: 5 }), attack('r1', 'b1', ['r2']))).toEqual([]);
  expect(refusalsOf(taped({ yellow: true }), moved('r1'))).toEqual(['has-token']);
  expect(refusalsOf(taped(), moved('b1'))).toEqual(['not-your-unit']);
  expect(refusalsOf(taped(), moved('r1', true))).toEqual(['off-table']);
  expect(refusalsOf(taped(), move('r1', [10, 11]))).toEqual(['bad-choice']);
});

test('a unit that the referee says has left counts towards a breakthrough', () => {
  const game = gameOf(taped({}, { scenario: 'breakthrough', side: 'blue' }));
  submit(game, moved('b1', true));
  expect(unitOf(game.state, 'b1')).toMatchObject({ status: 'exited', yellow: true });
  expect(onTv(game, '').sides.blue.progress).toMatchObject({ kind: 'exit', have: 1, need: 3 });
});

test('an objective is held by whoever the referee says, and can win the battle', () => {
  const game = gameOf(taped());
  const [town] = game.state.table.terrain;
  expect(onTv(game, '').tape.objectives).toEqual([{ id: town.id, name: 'Town', holder: null }]);
  submit(game, { do: 'set-holder', piece: town.id, side: 'blue' });
  expect(game.state.result?.outcome).toBe('blue');
  act(game, 'undo');
  expect(game.state.result).toBeNull();
});

test('an effect on those nearby asks who they are, and reaches only them', () => {
  const game = gameOf(taped({ doubles: 'damage 2 on nearby' }));
  submit(game, attack('r1', 'b1'));
  enter(game, 3, 3);
  expect(game.underWay.open.options.map(({ id }) => id)).toEqual([NOBODY, 'r1', 'r2', 'b2']);
  enter(game, 'b2');
  enter(game, NOBODY);
  expect(game.state.units.map(({ temporary }) => temporary)).toEqual([0, 0, 3, 2]);
});

test('cover is as the referee says, even after the attack is declared, until the unit moves', () => {
  const game = gameOf(taped({}, { options: { cover: 2 } }));
  submit(game, attack('r1', 'b1'), { do: 'set-cover', unit: 'b1', covered: true });
  enter(game, 5, 1);
  expect(unitOf(game.state, 'b1').temporary).toBe(3);
  submit(game, { do: 'set-turn', side: 'blue', phase: 'action' }, moved('b1'));
  expect(unitOf(game.state, 'b1').covered).toBe(false);
});

test('a unit that was wrongly said to be nearby is taken back by naming it again, or by undo', () => {
  const game = gameOf(taped({ doubles: 'damage 2 on nearby' }));
  const damage = () => game.state.units.map(({ temporary }) => temporary);
  submit(game, attack('r1', 'b1'));
  enter(game, 3, 3);
  for (const id of ['r1', 'r2', 'b2', 'r1', NOBODY]) enter(game, id);
  expect(damage()).toEqual([0, 2, 3, 2]);
  act(game, 'undo');
  for (const id of ['r2', NOBODY]) enter(game, id);
  expect(damage()).toEqual([0, 0, 3, 2]);
});

/** Six a side, so that three kills, or two and the town, win. */
function inTown(holder, changes = {}, details = {}) {
  const ids = ['r', 'b'].flatMap((side) => [1, 2, 3, 4, 5, 6].map((number) => side + number));
  const units = ids.map((id) => unit(id, [5, 5], changes[id]));
  const game = gameOf({ ...battleWith(units, { terrain: TERRAIN }), tape: true, ...details });
  if (holder) submit(game, { do: 'set-holder', piece: game.state.table.terrain[0].id, side: holder });
  return game;
}

const DEAD = { status: 'destroyed' };
const asksHolder = (game) => game.underWay?.open.title.startsWith('Who holds') ?? false;
const holderOf = (game) => onTv(game, '').tape.objectives[0].holder;

test('when its holder loses a unit the referee is asked who has the objective, so a dead unit wins nothing', () => {
  const game = inTown('red', { r1: { permanent: 15 }, b1: DEAD });
  submit(game, { do: 'pass' });
  expect(game.state.turn).toBe(1);
  expect(game.underWay.open.options.map(({ label }) => label)).toEqual(['Red, as before', 'Blue', 'Nobody']);
  enter(game, NOBODY);
  expect(game.state).toMatchObject({ turn: 2, phase: 'event' });
  submit(game, { do: 'set-unit', unit: 'b2', changes: DEAD });
  enter(game, NOBODY);
  expect([game.state.result, holderOf(game)]).toEqual([null, null]);
});

test.each([
  ['its holder moves', 'red', {}, moved('r1'), true],
  ['its holder’s enemy moves', 'blue', {}, moved('r1'), true],
  ['the referee destroys a unit of its holder', 'red', {}, { do: 'set-unit', unit: 'r1', changes: DEAD }, true],
  ['the referee removes a unit of its holder', 'red', {}, { do: 'remove-unit', unit: 'r1' }, true],
  ['a loss may have left one side alone in it', null, { r1: { permanent: 15 } }, { do: 'pass' }, true],
  ['a move into it would win', null, { b1: DEAD, b2: DEAD }, moved('r1'), true],
  ['nobody holds it, and taking it would not win', null, {}, moved('r1'), false],
  ['only its holder’s enemy loses a unit', 'blue', { r1: { permanent: 15 } }, { do: 'pass' }, false],
  ['a hidden unit moves', 'red', {}, moved('r6'), false],
  ['nothing moves', 'red', {}, { do: 'pass' }, false],
])('is the holder asked for when %s?', (_, holder, changes, command, asked) => {
  const game = inTown(holder, changes);
  submit(game, { do: 'set-hidden', unit: 'r6', hidden: true }, command);
  expect(asksHolder(game)).toBe(asked);
});

test('the last turn is not judged until the referee has said who holds the objective', () => {
  const { rules } = taped();
  const sides = forEachSide((side) => ({ ...rules.sides[side], goals: [{ kind: 'hold', count: 1 }] }));
  const game = inTown(null, {}, { rules: { ...rules, sides, turnLimit: 1 } });
  submit(game, moved('r1'));
  expect([game.state.result, asksHolder(game)]).toEqual([null, true]);
  enter(game, 'red');
  expect(game.state).toMatchObject({ turn: 1, result: { outcome: 'red', reason: { afterTurn: 1 } } });
});
