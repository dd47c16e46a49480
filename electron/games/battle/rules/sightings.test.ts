import { expect, test } from 'vitest';
import { AS_PUBLIC } from '#shared/game/viewer';
import { battleKind } from '../kind';
import { act, draw, enter, gameOf, refusalsOf, submit } from '../testing/games';
import { attack, battleWith, box, endless, move, unit } from '../testing/positions';
import { logOf, onConsole } from '../testing/views';
import { battleAsSeenBy, publicBattle } from './hidden';
import { unitOf } from './units';

/** A rock hides the west of each half of the table from the other. */
const blind = (units, details = {}) =>
  gameOf(
    endless(battleWith(units, { options: { doubleBlind: true }, terrain: [box('rock', 0, 28, 30, 32)], ...details })),
  );

const marks = ({ units }) => units.map(({ id, number }) => `${id}:${number}`);
const lastLine = (game, viewer) =>
  logOf(game, undefined, viewer)
    .lines.at(-1)
    .text.replace(/[\u2068\u2069]/g, '');
const RED = { is: 'side', side: 'red' };
const BLUE = { is: 'side', side: 'blue' };

test('an enemy gets its number when it is first seen, and keeps it', () => {
  const game = blind([unit('r1', [25, 10]), unit('b1', [5, 50]), unit('b2', [20, 45]), unit('b3', [33, 50])], {
    side: 'blue',
  });
  expect(marks(battleAsSeenBy(game.state, 'red'))).toEqual(['r1:1']);
  submit(game, move('b3', [45, 45]));
  expect(marks(battleAsSeenBy(game.state, 'red'))).toEqual(['r1:1', 'b3:1']);
  expect(marks(battleAsSeenBy(game.state, 'blue'))).toEqual(['b1:1', 'b2:2', 'b3:3', 'r1:1']);
  expect(lastLine(game, RED)).toBe('Blue acted. Red sighted Blue’s B3.');

  submit(game, { do: 'set-unit', unit: 'b3', changes: { at: [10, 40, 0], permanent: 9 } });
  submit(game, { do: 'set-unit', unit: 'b1', changes: { at: [55, 50, 0] } });
  const { units, belief } = battleAsSeenBy(game.state, 'red');
  expect(marks({ units })).toEqual(['r1:1', 'b1:2']);
  expect(belief.remembered).toMatchObject([{ id: 'b3', number: 1, at: [45, 45, 0], permanent: 0, yellow: true }]);
});

test('a marker blocks no move, and undo forgets what was seen', () => {
  const game = blind([unit('r1', [40, 22]), unit('b1', [40, 36])], { side: 'blue' });
  submit(game, move('b1', [26, 36]));
  draw(game, '9C');
  expect(refusalsOf(game.state, move('r1', [40, 36]))).toEqual([]);
  expect(onConsole(game, undefined, RED).scene.fog.markers).toMatchObject([{ figure: { at: [40, 36, 0] }, turn: 1 }]);
  act(game, 'undo', 'undo');
  expect(onConsole(game, undefined, RED).scene.fog.markers).toEqual([]);
});

test('a hidden unit sees without being seen, and adds nothing to the public view', () => {
  const game = blind([unit('r1', [45, 10]), unit('r2', [5, 10]), unit('b1', [33, 45])]);
  submit(game, { do: 'set-hidden', unit: 'r1', hidden: true });
  expect(marks(battleAsSeenBy(game.state, 'red'))).toEqual(['r1:0', 'r2:2', 'b1:1']);
  expect(marks(battleAsSeenBy(game.state, 'blue'))).toEqual(['b1:1']);
  expect(publicBattle(game.state).units).toEqual([]);

  submit(game, attack('r1', 'b1'));
  enter(game, 2, 5);
  expect(lastLine(game, BLUE)).toMatch(/^Red’s R1 hit Blue’s B1 for 5 /);
  expect(marks(publicBattle(game.state))).toEqual(['r1:1', 'b1:1']);
});

test('the referee is offered the same choice as the side, by the side’s numbers', () => {
  const event = { name: 'Shell', cards: 'Q', effect: 'damage 1 on enemy' };
  const units = [unit('r1', [25, 10], { event }), unit('b1', [5, 50]), unit('b2', [55, 45]), unit('b3', [45, 45])];
  const game = blind(units, { phase: 'event' });
  draw(game, 'QS');
  const { options } = game.underWay.open;
  expect(marks({ units: options })).toEqual(['b3:1', 'b2:2']);
  expect(battleKind.view(game, RED).underWay.open.options).toEqual(options);
  expect(battleKind.view(game, BLUE).underWay.open.kind).toBe('card');
});

test('a reveal only ends the hiding', () => {
  const game = blind([unit('r1', [5, 10]), unit('b1', [5, 45])]);
  submit(game, { do: 'set-hidden', unit: 'b1', hidden: true }, { do: 'set-hidden', unit: 'b1', hidden: false });
  expect(marks(battleAsSeenBy(game.state, 'red'))).toEqual(['r1:1']);
  expect(logOf(game, undefined, RED).lines).toEqual([]);
});

test('everyone hears of a destruction, but not of where it was', () => {
  const game = blind([unit('r1', [5, 10]), unit('b1', [5, 45]), unit('b2', [15, 45], { permanent: 17 })], {
    side: 'blue',
  });
  submit(game, { do: 'pass' });
  for (const viewer of [RED, AS_PUBLIC]) {
    const { battle } = onConsole(game, undefined, viewer);
    expect(unitOf(battle, 'b2')).toMatchObject({ number: 1, status: 'destroyed', at: [0, 0, 0], permanent: 0 });
    expect(lastLine(game, viewer)).toBe('Blue’s B2: destroyed, out of sight.');
  }
});

test('a move that meets an unseen enemy on top of a friend stops just short of the friend', () => {
  const units = [unit('r1', [10, 10]), unit('r2', [10, 17]), unit('b1', [10, 20])];
  const game = blind(units, { terrain: [box('town', 0, 18.5, 30, 19.5)] });
  submit(game, move('r1', [10, 24]));
  expect(unitOf(game.state, 'r1').at[1]).toBeCloseTo(15, 2);
});

test('nobody sees during set-up, and the fog can be lifted but not brought down', () => {
  const start = battleWith([unit('r1', [45, 10]), unit('b1', [45, 45])]);
  expect(refusalsOf(start, { do: 'set-options', changes: { doubleBlind: true } })).toEqual(['bad-choice']);
  const game = gameOf({ ...start, phase: 'set-up', turn: 0, options: { ...start.options, doubleBlind: true } });
  submit(game, { do: 'deploy', unit: 'r1', at: [45, 5, 0] });
  expect(marks(battleAsSeenBy(game.state, 'red'))).toEqual(['r1:1']);
  submit(game, { do: 'set-options', changes: { doubleBlind: false } });
  expect(marks(publicBattle(game.state))).toEqual(['r1:1', 'b1:1']);
});
