import { expect, test } from 'vitest';
import { setUp } from '../../../bot/player';
import { starterRoster, startingBattle } from '../content/catalogue';
import { tallyOf } from './tally';
import { changedGoals } from './short-handed';
import { progressOf } from './victory';
import { apply } from './apply';
import { gameOf, refusalsOf, submit } from '../testing/games';
import { logLine } from '../views/log';
import { sceneOf } from '../views/scene';

const veteran = (name, troop, brought = 0) => ({
  veteran: { id: name.toLowerCase(), name, brought },
  profile: starterRoster().find((profile) => profile.name === troop),
});

const settingUp = (table = 'Beacon Hill') => gameOf(startingBattle({ table, ready: false }));
const names = (game) => sceneOf(game.state).figures.map(({ name }) => name);

test('a standing unit takes the field under its own name, with its damage, once', () => {
  const game = settingUp();
  const command = { do: 'field-unit', side: 'red', ...veteran('Nellie', 'Void Guard', 11) };
  submit(game, command);
  expect(sceneOf(game.state).figures).toMatchObject([{ name: 'Nellie', permanent: 11, crippled: true }]);
  expect(logLine(game.timeline.lastDecision).text).toBe('Nellie joined Red, carrying 11 damage.');
  expect(refusalsOf(game.state, command)).toEqual(['repeated-unit']);
});

const ARMY = [
  veteran('Walker', 'Heron Strider'),
  veteran('First', 'Colony Rifles'),
  veteran('Second', 'Lance Teams'),
  veteran('Third', 'Void Guard'),
  veteran('Tank', 'Bulwark Tanks'),
  veteran('Gun', 'Starfall Battery'),
  veteran('Spare', 'Dust Skimmers'),
];

test('in Breakthrough! Blue fields four: no walker, and two of a type', () => {
  const game = settingUp('The Cinder Pass');
  submit(game, { do: 'field-army', side: 'blue', army: ARMY });
  expect(names(game)).toEqual(['First', 'Second', 'Tank', 'Gun']);
});

test('fielding the army keeps a unit that was picked, in its place, and brings its damage up to date', () => {
  const game = settingUp('The Cinder Pass');
  submit(game, { do: 'field-unit', side: 'blue', ...veteran('Third', 'Void Guard', 5) });
  submit(
    game,
    { do: 'set-unit', unit: 'b1', changes: { at: [57, 57, 0] } },
    { do: 'field-army', side: 'blue', army: ARMY },
  );
  expect(names(game)).toEqual(['Third', 'First', 'Tank', 'Gun']);
  expect(game.state.units[0]).toMatchObject({ at: [57, 57, 0], permanent: 0 });
});

test('an army with nobody who may fight does not replace the force', () => {
  const command = { do: 'field-army', side: 'blue', army: [ARMY[0]] };
  expect(refusalsOf(settingUp('The Cinder Pass').state, command)).toEqual(['force-limit']);
});

function shortHanded(table, army) {
  const game = settingUp(table);
  submit(game, { do: 'take-ready-force', side: 'red' }, { do: 'field-army', side: 'blue', army });
  return game;
}

test('a standing army of five fights a Pitched Battle, and loses when half of the five are destroyed', () => {
  const game = shortHanded('Beacon Hill', ARMY.slice(1, 6));
  expect(refusalsOf(game.state, { do: 'begin' })).toEqual([]);
  expect(setUp(game.state, 'blue', 'normal', 1)).toEqual([]);
  submit(game, { do: 'begin' });
  expect(progressOf(game.state, 'red').need).toBe(3);
  expect(logLine(game.timeline.lastDecision).text).toBe('Deployed: 6 Red units and 5 Blue units.');
});

test.each([
  [3, 3],
  [2, 2],
  [1, 1],
])('in Breakthrough! with %i Blue units, Blue must get %i off and Red destroy as many', (units, need) => {
  const game = shortHanded('The Cinder Pass', [ARMY[1], ARMY[2], ARMY[4]].slice(0, units));
  expect(changedGoals(game.state)).toHaveLength(need === 3 ? 0 : 2);
  submit(game, { do: 'begin' });
  expect(game.state.result).toBeNull();
  for (const side of ['red', 'blue']) expect(progressOf(game.state, side)).toMatchObject({ need, possible: true });
  const told = logLine(game.timeline.lastDecision).text;
  expect(told.includes(`With so few, Blue must get ${need} unit`)).toBe(need < 3);
});

function killsAfter(...events) {
  const game = settingUp();
  submit(game, { do: 'field-army', side: 'red', army: ARMY.slice(1, 3) });
  submit(game, { do: 'add-unit', side: 'blue', profile: 'Void Guard' });
  return tallyOf(events.reduce(apply, game.state)).service.map(({ victims }) => victims);
}

const hit = (primary, target, support = []) => ({ is: 'attacked', primary, target, support, damage: 8 });
const destroyed = (unit) => ({ is: 'destroyed', unit });

test('a kill goes to the primary of the last attack, not to a supporter or an earlier attacker', () => {
  expect(killsAfter(hit('r1', 'b1'), hit('r2', 'b1', ['r1']), destroyed('b1'))).toEqual([[], ['Void Guard']]);
});

test('there is no kill for a unit that survives, was never attacked, or was a friend', () => {
  expect(killsAfter(hit('r1', 'b1'))).toEqual([[], []]);
  expect(killsAfter(destroyed('b1'))).toEqual([[], []]);
  expect(killsAfter(hit('r1', 'r2'), destroyed('r2'))).toEqual([[], []]);
});

test('a side takes its army’s name with its first unit in sight, and not with a hidden one', () => {
  const game = settingUp();
  const joining = { do: 'field-unit', side: 'red', identity: { name: 'The Vorrn Hive' } };
  submit(game, { ...joining, ...veteran('Lurker', 'Void Guard'), hidden: true });
  expect(game.state.rules.sides.red.identity).toBeUndefined();
  submit(game, { ...joining, ...veteran('Nellie', 'Colony Rifles') });
  expect(game.state.rules.sides.red.identity.name).toBe('The Vorrn Hive');
});
