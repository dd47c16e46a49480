import { expect, test } from 'vitest';
import { AS_PUBLIC, AS_REFEREE } from '#shared/game/viewer';
import { battleKind } from '../kind';
import { battleFrom, builtInScenario, withReadyForces } from '../content/catalogue';
import { battleAsSeenBy, publicBattle } from './hidden';
import { act, draw, enter, gameOf, refusalsOf, submit } from '../testing/games';
import { attack, battleWith, box, endless, move, unit } from '../testing/positions';
import { unitOf } from './units';
import { logOf, onConsole, onTv } from '../testing/views';

const TOWN = box('town', 25, 25, 35, 35, { objective: true });
const hide = (id) => ({ do: 'set-hidden', unit: id, hidden: true });
const linesOf = (game) => logOf(game).lines;
const tv = (game) => onTv(game, '');
const said = (game) => tv(game).headline.map(({ text }) => text);

/** Red's action phase. The unit named Ghost is hidden, and however few are left, play goes on. */
function haunted(id, at, details = {}, { primary = {}, ...position } = {}) {
  const units = [unit('r1', [10, 10], primary), unit('b1', [10, 50]), unit(id, at, { name: 'Ghost', ...details })];
  const game = gameOf({ ...endless(battleWith(units, { terrain: [TOWN], ...position })), roster: [] });
  submit(game, hide(id));
  return game;
}

const rolled = (game, command, ...faces) => (submit(game, command), enter(game, ...faces));
const handTo = (game, phase) => submit(game, { do: 'set-turn', side: 'red', phase });
const event = (effect) => ({ event: { name: 'Boo', cards: 'QS', effect } });

test.each([
  ['by attacking', ['r2', [20, 10]], (game) => rolled(game, attack('r2', 'b1'), 1, 2)],
  ['by supporting an attack', ['r2', [20, 10]], (game) => rolled(game, attack('r1', 'b1', ['r2']), 1, 2)],
  ['by being attacked', ['b2', [20, 50]], (game) => rolled(game, attack('r1', 'b2'), 1, 2)],
  [
    'by being caught in an effect',
    ['b2', [16, 50], {}, { primary: { doubles: 'damage 2 on nearby' } }],
    (game) => rolled(game, attack('r1', 'b1'), 3, 3),
  ],
  [
    'by being caught in an effect',
    ['b2', [20, 50], { type: 'V' }, { primary: event('red token on enemy V') }],
    (game) => (handTo(game, 'event'), draw(game, 'QS')),
  ],
  ['by their own event', ['b2', [20, 50], event('They wail')], (game) => (handTo(game, 'event'), draw(game, 'QS'))],
  ['by rolling recovery', ['r2', [20, 10], { temporary: 3 }], (game) => rolled(game, { do: 'pass' }, 2)],
  ['by blocking the move', ['b2', [10, 18]], (game) => submit(game, move('r1', [10, 22]))],
  ['by entering an objective', ['r2', [30, 20]], (game) => submit(game, move('r2', [30, 28]))],
  ['by entering an objective', ['r2', [23, 29]], (game) => submit(game, move('r2', [29, 23]))],
  [
    'by entering an objective',
    ['r2', [20, 10]],
    (game) => submit(game, { do: 'set-unit', unit: 'r2', changes: { at: [30, 30, 0] } }),
  ],
  [
    'by leaving the table',
    ['b2', [40, 5], {}, { scenario: 'breakthrough', side: 'blue' }],
    (game) => submit(game, move('b2', [40, -2])),
  ],
  ['by leaving the table', ['r2', [20, 10], { permanent: 15 }], (game) => submit(game, { do: 'pass' })],
  ['by the referee', ['r2', [20, 10]], (game) => submit(game, { do: 'set-hidden', unit: 'r2', hidden: false })],
])('a hidden unit is revealed %s, and only then has a number (%#)', (reason, ghost, play) => {
  const game = haunted(...ghost);
  expect(JSON.stringify(tv(game))).not.toContain('Ghost');
  play(game);
  const side = ghost[0] === 'r2' ? 'Red' : 'Blue';
  expect(JSON.stringify(linesOf(game))).toContain(`Ghost revealed as ${side} 2, ${reason}.`);
  expect(tv(game).scene.figures).toContainEqual(expect.objectContaining({ name: 'Ghost', number: 2 }));
});

test('a move stops where it touches a hidden enemy', () => {
  const game = haunted('b2', [10, 18]);
  submit(game, move('r1', [10, 22]));
  // Both bases are 2 cm deep.
  expect(unitOf(game.state, 'r1').at[1]).toBeCloseTo(16, 2);
  expect(said(game)).toEqual(['R1', 'ran into', 'Ghost']);
});

test('of a hidden unit’s move the TV says only that its side acted', () => {
  const game = haunted('r2', [20, 10]);
  submit(game, move('r2', [20, 20]));
  expect([said(game), tv(game).action]).toEqual([['Red', 'acted'], null]);
  expect(logOf(game, undefined, AS_PUBLIC).lines.map(({ text }) => text)).toEqual(['Red acted.']);
});

test('the TV does not show where a unit came from when its move reveals it', () => {
  const game = haunted('r2', [30, 20]);
  submit(game, move('r2', [30, 28]));
  expect([said(game), tv(game).action]).toEqual([['Ghost', 'revealed'], null]);
});

test('a hidden supporter is not counted on the TV until the dice are in', () => {
  const game = haunted('r2', [20, 10]);
  submit(game, attack('r1', 'b1'));
  const alone = tv(game);
  submit(game, attack('r1', 'b1', ['r2']));
  expect(tv(game)).toEqual(alone);
  expect(battleKind.view(game, AS_PUBLIC).halted).toBe(true);
  enter(game, 1, 2);
  expect(tv(game).roll).toMatchObject({ modifier: '+2', result: { figure: '4' } });
});

test('a hidden unit’s recovery die is not on the TV while the others are rolled', () => {
  const game = haunted('r2', [20, 10], { temporary: 3 }, { primary: { temporary: 2 } });
  rolled(game, { do: 'pass' }, 1);
  expect(tv(game).roll.dice).toMatchObject([{ figure: 'r1', face: 1 }]);
});

test('a unit cannot be hidden in an objective', () => {
  const battle = battleWith([unit('r1', [30, 30]), unit('b1', [10, 50])], { terrain: [TOWN] });
  expect(refusalsOf(battle, hide('r1'))).toEqual(['bad-choice']);
});

const MARKET = builtInScenario('Market Day at Tolliver');
const redsOn = (view) => view.scene.figures.filter(({ side }) => side === 'red').map(({ id }) => id);

test('hiding a unit in set-up leaves no gap in the numbers, in a replay either', () => {
  const game = gameOf(battleFrom(MARKET));
  submit(game, { do: 'take-ready-force', side: 'red' }, hide('r2'));
  for (const view of [tv(game), onTv(game, '', 1)]) {
    expect(redsOn(view)).toEqual(['r1', 'r2', 'r3', 'r4', 'r5']);
    expect(JSON.stringify(view)).not.toContain('Lance Teams');
  }
});

test('a scenario’s hidden units take the field hidden, and the score counts them', () => {
  const red = MARKET.readyForces.red.map((ready, index) => ({ ...ready, hidden: index < 2 }));
  const battle = withReadyForces(battleFrom({ ...MARKET, readyForces: { ...MARKET.readyForces, red } }));
  expect([battle, publicBattle(battle)].map(({ starting }) => starting.red)).toEqual([6, 6]);
  expect(['red', 'blue'].map((side) => battleAsSeenBy(battle, side).units.length)).toEqual([12, 10]);
  expect([tv(gameOf(battle)).sides.blue.progress.need, onConsole(gameOf(battle)).progress.blue.need]).toEqual([3, 3]);
});

test('pins and notes can be undone, and only the referee’s report has them or a hidden unit', () => {
  const game = haunted('r2', [20, 10]);
  submit(game, { do: 'set-pin', pin: { id: 'p', at: [5, 5], text: 'Mines' } }, { do: 'set-notes', notes: 'Trap' });
  submit(game, move('r2', [20, 20]));
  const report = (viewer) =>
    JSON.stringify(battleKind.report(battleKind.view(game, viewer), logOf(game, undefined, viewer).lines));
  for (const secret of ['Ghost', 'Mines', 'Trap']) {
    expect(report(AS_REFEREE)).toContain(secret);
    expect(report(AS_PUBLIC) + JSON.stringify(onConsole(game, undefined, AS_PUBLIC))).not.toContain(secret);
  }
  act(game, 'undo', 'undo', 'undo');
  expect([game.state.pins, game.state.notes]).toEqual([undefined, undefined]);
});

test('the computer’s reason for an attack with a hidden supporter waits for the dice', () => {
  const game = haunted('r2', [20, 10]);
  const why = 'Two guns on Blue';
  expect(game.act({ do: 'submit', command: attack('r1', 'b1', ['r2']) }, { seat: 'red', why })).toEqual([]);
  expect(onConsole(game).reason).toEqual({ side: 'red', why });
  expect(tv(game).reason).toBeNull();
  enter(game, 1, 2);
  expect(tv(game).reason).toEqual({ side: 'red', why });
});

test('a hidden unit that is deployed in an objective changes no score until the battle begins', () => {
  const battle = battleWith([unit('r1', [30, 30]), unit('r2', [10, 10]), unit('b1', [10, 50])], { terrain: [TOWN] });
  const scoreWith = (hidden) => {
    const units = battle.units.map((each) => (each.id === 'r1' ? { ...each, hidden } : each));
    return tv(gameOf({ ...battle, phase: 'set-up', turn: 0, units })).sides.red.progress;
  };
  expect(scoreWith(false)).toMatchObject({ have: 1, holdsObjective: true });
  expect(scoreWith(true)).toMatchObject({ have: 0, holdsObjective: false });
});
