import { expect, test } from 'vitest';
import { NOBODY } from '#shared/battle/terms';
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
