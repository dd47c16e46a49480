import { expect, test } from 'vitest';
import { battleKind } from '../kind';
import { unitOf } from '../rules/units';
import { act, codesOf, draw, enter, gameOf, submit } from '../testing/games';
import { attack, battleWith, move, unit } from '../testing/positions';
import { battleSeating } from './seating';

/** A side's device, with no network in between. */
function seatAt(game, seat) {
  const at = () => ({ seat, game, known: battleKind.view(game, { is: 'side', side: seat }), metadata: { title: '' } });
  const read = (order) => battleSeating.interpret(at(), battleSeating.orders.parse(order));
  return {
    view: () => battleSeating.view(at()),
    isHeld: () => battleSeating.isHeld(at()),
    tries: (trial) => battleSeating.previews.answer(at(), trial),
    read,
    give: (order) => act(game, read(order).intent),
    refusals: (order) => codesOf(read(order).refusals ?? []),
  };
}

const hiding = (battle, ...ids) => ({
  ...battle,
  units: battle.units.map((each) => (ids.includes(each.id) ? { ...each, hidden: true, number: 0 } : each)),
});
const inSetUp = (battle) => ({ ...battle, phase: 'set-up', turn: 0 });
const pair = (details) => battleWith([unit('r1', [10, 10]), unit('b1', [10, 50])], details);

test('orders are in the side’s own names for the units, and the true ids mean nothing', () => {
  const units = [
    unit('red-one', [10, 10]),
    unit('red-spy', [20, 10]),
    unit('blue-x', [50, 50]),
    unit('blue-y', [9, 50]),
  ];
  const game = gameOf(hiding(battleWith(units, { options: { doubleBlind: true } }), 'red-spy'));
  const red = seatAt(game, 'red');
  // The enemy is numbered from west to east.
  expect(red.read(attack('r1', 'b1', ['r-secret-1'])).intent.command).toEqual(attack('red-one', 'blue-y', ['red-spy']));
  expect(red.refusals(attack('red-one', 'blue-y'))).toEqual(['bad-choice', 'bad-choice']);
  expect(JSON.stringify(red.view())).not.toMatch(/red-one|red-spy|blue-[xy]/);
});

test('an attack is worded with the side’s number for the target, and for the referee with the true one', () => {
  const units = [unit('r1', [10, 10]), unit('b1', [50, 50]), unit('b2', [9, 50])];
  const red = seatAt(gameOf(battleWith(units, { options: { doubleBlind: true } })), 'red');
  const { words, trueWords } = red.read(attack('r1', 'b1'));
  expect(words).toContain('(Blue 1)');
  expect(trueWords).toContain('(Blue 2)');
});

test('a move that is legal as far as the side knows stops at a hidden enemy', () => {
  const game = gameOf(hiding(battleWith([unit('r1', [10, 10]), unit('b1', [50, 50]), unit('b2', [10, 18])]), 'b2'));
  const red = seatAt(game, 'red');
  const { command, refusals } = red.tries({ try: 'move', unit: 'r1', stops: [[10, 24, 0]] });
  expect([command, refusals]).toEqual([move('r1', [10, 24]), []]);
  red.give(command);
  expect(unitOf(game.state, 'r1').at[1]).toBeCloseTo(16, 2);
});

test('a side tries orders out while it waits, and cannot give them', () => {
  const blue = seatAt(gameOf(pair()), 'blue');
  expect(blue.tries({ try: 'unit', unit: 'b1' }).targets).toEqual(['r1']);
  const { refusals, alternative } = blue.tries({ try: 'move', unit: 'b1', stops: [[10, 30, 0]] });
  expect([codesOf(refusals), alternative.label]).toEqual([['too-far'], 'Stop at 15 cm']);
  expect(blue.tries({ try: 'unit', unit: 'r1' })).toBeNull();
  for (const order of [move('b1', [10, 40]), { do: 'pass' }]) expect(blue.refusals(order)).toEqual(['not-your-turn']);
});

test('an attack whose dice are in cannot be dropped for another order, and a die takes only its faces', () => {
  const units = [unit('r1', [10, 10], { doubles: 'damage d4 on target' }), unit('b1', [10, 50])];
  const game = gameOf(battleWith(units));
  const red = seatAt(game, 'red');
  red.give(attack('r1', 'b1'));
  expect(red.refusals({ do: 'faces', faces: [7, 1] })).toEqual(['bad-roll']);
  expect(red.refusals({ do: 'faces', faces: [1] })).toEqual(['bad-choice']);
  expect(seatAt(game, 'blue').refusals({ do: 'chance' })).toEqual(['bad-choice']);
  red.give({ do: 'faces', faces: [1, 1] });
  expect(red.refusals({ do: 'pass' })).toEqual(['wrong-phase']);
});

test('each side rolls only its own die of the dice-off', () => {
  const game = gameOf({ ...pair(), phase: 'dice-off', turn: 0 });
  seatAt(game, 'blue').give({ do: 'chance' });
  expect(Object.keys(game.underWay.answers)).toEqual(['dice-off-1-blue']);
  expect(seatAt(game, 'blue').view().ask).toBeNull();
  expect(seatAt(game, 'red').view().ask.dice).toEqual([{ die: 6, label: 'Red’s d6' }]);
});

test('a side is offered its own hidden units, and never the enemy’s', () => {
  const event = (name) => ({ event: { name, cards: 'Q', effect: 'damage 1 on self' } });
  const units = [
    unit('r1', [10, 10], event('Open')),
    unit('r2', [20, 10], event('Own')),
    unit('b1', [10, 50]),
    unit('b2', [20, 50], event('Theirs')),
  ];
  const game = gameOf(hiding(battleWith(units, { phase: 'event' }), 'r2', 'b2'));
  const red = seatAt(game, 'red');
  red.give({ do: 'card', card: 'QH' });
  expect(red.view().ask.options.map(({ label }) => label)).toEqual(['Open', 'Own']);
  expect(red.refusals({ do: 'choose', option: 2 })).toEqual(['bad-choice']);
  red.give({ do: 'choose', option: 1 });
  expect(unitOf(game.state, 'r2').temporary).toBe(1);
});

test('a side is kept waiting while the referee rolls for a secret rule', () => {
  const rules = [{ name: 'Mines', when: 'turn 2', effects: ['damage d6 on every Red'] }];
  const battle = pair({ rules });
  const game = gameOf({ ...battle, specialRules: battle.specialRules.map((rule) => ({ ...rule, knownTo: [] })) });
  const blue = seatAt(game, 'blue');
  submit(game, { do: 'pass' });
  expect([blue.isHeld(), blue.refusals({ do: 'chance' })]).toEqual([true, ['wrong-phase']]);
  enter(game, 3);
  expect([blue.isHeld(), blue.view().ask.kind]).toEqual([false, 'card']);
  draw(game, '9C');
  expect(blue.view().mayAct).toBe(true);
});

test('a side deploys its own units wherever it knows of room, and says that it is ready', () => {
  const game = gameOf(
    inSetUp(hiding(battleWith([unit('r1', [10, 3]), unit('b1', [9, 57]), unit('b2', [30, 3])]), 'b2')),
  );
  const [red, blue] = [seatAt(game, 'red'), seatAt(game, 'blue')];
  const deploy = { do: 'deploy', unit: 'r1', at: [30, 3, 0] };
  expect(blue.refusals(deploy)).toEqual(['not-your-unit']);
  expect(codesOf(game.act({ do: 'submit', command: deploy }))).toEqual(['blocked-by-unit']);
  const basis = battleSeating.basisOf(blue.view());
  red.give(deploy);
  red.give({ do: 'ready', ready: true });
  expect([blue.view().ready, battleSeating.basisOf(blue.view())]).toEqual([['red'], basis]);
  red.give({ do: 'ready', ready: false });
  expect(blue.view().ready).toEqual([]);
});

test('a side uses an unlocked door within a move of one of its units, but shuts none on a base', () => {
  const door = (name, y, open) => ({ name, points: [6, 14].map((x) => [x, y]), open });
  const battle = pair({ doors: [door('under', 10, true), door('near', 20), door('locked', 22), door('far', 40)] });
  const walls = battle.table.walls.map((wall) => ({ ...wall, locked: wall.id === 'locked' }));
  const red = seatAt(gameOf({ ...battle, table: { ...battle.table, walls } }), 'red');
  expect(red.view().doors).toEqual(['near']);
  expect(red.refusals({ do: 'set-door', wall: 'far', open: true })).toEqual(['bad-choice']);
  red.give({ do: 'set-door', wall: 'near', open: true });
  expect(red.view().mayAct).toBe(true);
});

test('with a tape measure there is no reach, and who is nearby is the referee’s to say', () => {
  const units = [unit('r1', [0, 0], { doubles: 'damage 1 on nearby' }), unit('b1', [0, 0]), unit('b2', [0, 0])];
  const game = gameOf({ ...battleWith(units), tape: true });
  const red = seatAt(game, 'red');
  expect(red.tries({ try: 'unit', unit: 'r1' })).toEqual({ reach: null, targets: ['b1', 'b2'] });
  red.give(attack('r1', 'b1'));
  red.give({ do: 'faces', faces: [2, 2] });
  expect([game.underWay.open.of, red.view().ask]).toEqual(['nearby', null]);
});
