import { expect, test } from 'vitest';
import { battleRules } from '../games/battle/rules/rules';
import { unitOf } from '../games/battle/rules/units';
import { act, draw, enter, gameOf, submit } from '../games/battle/testing/games';
import { attack, battleWith, unit } from '../games/battle/testing/positions';
import { Game } from './game';

const BLUES = [unit('b1', [10, 50]), unit('b2', [30, 50])];

/** An attack that has rolled 3 and 3, and waits for its effect's die. */
function doubles() {
  const game = gameOf(battleWith([unit('r1', [10, 10], { doubles: 'pierce d4 on target' }), ...BLUES]));
  submit(game, attack('r1', 'b1'));
  enter(game, 3, 3);
  return game;
}

test.each([
  ['cancelled', [{ do: 'cancel' }]],
  ['replaced by another action', [{ do: 'submit', command: { do: 'pass' } }, 'undo']],
  ['cancelled, and play has gone on', [{ do: 'cancel' }, { do: 'submit', command: { do: 'pass' } }, 'undo']],
  ['ended by the removal of its target', [{ do: 'submit', command: { do: 'remove-unit', unit: 'b1' } }, 'undo']],
])('undo brings back a rolled attack that was %s, after a restart too', (_, intents) => {
  const first = doubles();
  act(first, ...intents);
  expect(first.underWay).toBeNull();
  const game = new Game(battleRules, JSON.parse(JSON.stringify(first.record)));
  expect(game.canUndo).toBe(true);
  act(game, 'undo');
  enter(game, 2);
  expect(unitOf(game.state, 'b1')).toMatchObject({ temporary: 3, permanent: 2 });
});

test('cancelling an attack that has no dice yet leaves nothing to undo', () => {
  const game = gameOf(battleWith([unit('r1', [10, 10]), ...BLUES]));
  submit(game, attack('r1', 'b1'));
  act(game, 'cancel');
  expect(game.canUndo).toBe(false);
});

/** A club sets off r1's event, a diamond r2's, and a king r3's as well. Each needs an enemy and a d6. */
function events() {
  const event = (name, cards, effect) => ({ event: { name, cards, effect: `${effect} d6 on enemy` } });
  const reds = [
    unit('r1', [10, 10], event('Shell', 'clubs', 'damage')),
    unit('r2', [30, 10], event('Lance', 'diamonds', 'pierce')),
    unit('r3', [50, 10], event('Mine', 'K', 'damage')),
  ];
  return gameOf(battleWith([...reds, ...BLUES], { phase: 'event' }));
}

const card = (written) => ({ card: { card: written } });

test('a card that is retyped to another event asks afresh for its unit and its die', () => {
  const game = events();
  draw(game, '2C');
  enter(game, 'b2');
  enter(game, 5);
  act(game, { do: 'retype', answers: card('2D') });
  expect(game.underWay.open.title).toBe('Lance: Red chooses a unit');
  enter(game, 'b1');
  expect(game.underWay.open.kind).toBe('roll');
  enter(game, 1);
  expect([unitOf(game.state, 'b1').permanent, unitOf(game.state, 'b2').temporary]).toEqual([1, 0]);
});

test('a card that is retyped to the same event keeps them', () => {
  const game = events();
  draw(game, '2C');
  enter(game, 'b2');
  enter(game, 5);
  act(game, { do: 'retype', answers: card('3C') });
  expect(game.state).toMatchObject({ phase: 'action', drawn: ['3C'] });
  expect(unitOf(game.state, 'b2').temporary).toBe(5);
});

test.each([
  ['another card is typed', { do: 'answer', answers: card('KD') }, 'Red chooses one event'],
  ['another event is chosen', { do: 'answer', answers: { event: 'r1' } }, 'Shell: Red chooses a unit'],
  ['its unit is removed', { do: 'submit', command: { do: 'remove-unit', unit: 'r3' } }, 'Shell: Red chooses a unit'],
])('the choices made for an event do not pass to another when %s', (_, intent, question) => {
  const game = events();
  draw(game, 'KC');
  enter(game, 'r3');
  enter(game, 'b2');
  act(game, intent);
  expect(game.underWay.open.title).toBe(question);
});
