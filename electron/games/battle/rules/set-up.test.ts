import { describe, expect, test } from 'vitest';
import { verdictOn } from './alternatives';
import { startingBattle, TABLE_NAMES } from '../content/catalogue';
import { checkPlace } from './deployment';
import { battleRules } from './rules';
import { allowAnyway, enter, gameOf, refusalsOf, submit } from '../testing/games';

const TROOPS = { I: 'Colony Rifles', V: 'Bulwark Tanks', W: 'Heron Strider' };

const add = (side, type, at) => ({ do: 'add-unit', side, profile: TROOPS[type], at });
const deploy = (id, ...at) => ({ do: 'deploy', unit: id, at });
const titles = (game, command) => battleRules.check(game.state, command).map(({ title }) => title);

/** Armies are given by their units' types: "IIV". */
function settingUp(scenario, red = '', blue = '') {
  const battle = TABLE_NAMES.map((table) => startingBattle({ table, ready: false })).find(
    (made) => made.rules.name === scenario,
  );
  const game = gameOf(battle);
  submit(game, ...[...red].map((type) => add('red', type)), ...[...blue].map((type) => add('blue', type)));
  return game;
}

describe('force limits', () => {
  test.each([
    ['Pitched Battle', 'red', 'III', 'I', ['Too many infantry units']],
    ['Pitched Battle', 'red', 'II', 'I', []],
    ['Pitched Battle', 'blue', 'W', 'W', ['Too many walkers']],
    ['Pitched Battle', 'blue', 'IIIVVV', 'W', ['Too many units']],
    ['Breakthrough!', 'red', 'VVV', 'W', []],
    ['Breakthrough!', 'blue', '', 'W', ['Too many walkers']],
    ['Breakthrough!', 'blue', 'VV', 'V', ['Too many vehicles']],
  ])('in %s, %s with "%s" adding %s gives %j', (scenario, side, army, type, refused) => {
    const game = side === 'red' ? settingUp(scenario, army) : settingUp(scenario, '', army);
    expect(titles(game, add(side, type))).toEqual(refused);
  });

  test('a short army may begin if the referee allows it, and then its own size counts', () => {
    const game = settingUp('Pitched Battle', 'IIIVVW', 'IV');
    expect(titles(game, { do: 'begin' })).toEqual(['Too few units']);
    allowAnyway(game, { do: 'begin' });
    expect(game.state.starting).toEqual({ red: 6, blue: 2 });
  });

  test('an empty army may not', () => {
    expect(battleRules.check(settingUp('Pitched Battle', 'I').state, { do: 'begin' })).toMatchObject([
      { waivable: false },
    ]);
  });
});

describe('deployment', () => {
  test.each([
    [deploy('r1', 5, 14, 0), []],
    [deploy('r1', 5, 14.01, 0), ['out-of-zone']],
    [deploy('r1', 5, 14, 90), ['out-of-zone']],
    [deploy('r1', 1, 5, 0), ['off-table']],
    [deploy('r1', 14, 5, 0), []],
    [deploy('r1', 13, 5, 0), ['blocked-by-unit']],
    [deploy('b1', 5, 46, 0), []],
    [deploy('b1', 5, 45.9, 0), ['out-of-zone']],
  ])('a 4 × 2 base at %j gives %j', (command, codes) => {
    const game = settingUp('Pitched Battle', 'I', 'I');
    submit(game, add('red', 'I', [10, 5, 0]));
    expect(refusalsOf(game.state, command)).toEqual(codes);
  });

  test('a unit dropped past its zone is offered the zone’s edge', () => {
    const { alternative } = verdictOn(settingUp('Pitched Battle', 'I').state, deploy('r1', 5, 17, 0));
    expect(alternative.command).toEqual(deploy('r1', 5, 14, 0));
  });

  test('units that are given no place each get a legal one', () => {
    const { state } = settingUp('Breakthrough!', 'IIIVVW', 'IIVV');
    expect(state.units.flatMap((unit) => checkPlace(state, unit, unit.at))).toEqual([]);
  });

  test('a new unit’s angle is kept from 0 up to 360', () => {
    const game = settingUp('Pitched Battle');
    submit(game, add('red', 'I', [10, 5, -90]));
    expect(game.state.units[0].at).toEqual([10, 5, 270]);
  });
});

describe('the first turn', () => {
  test('goes to the higher d6, after as many ties as it takes', () => {
    const game = settingUp('Pitched Battle', 'IIIVVW', 'IIIVVV');
    submit(game, { do: 'begin' });
    enter(game, 4, 4);
    enter(game, 1, 1);
    expect(game.state.turn).toBe(0);
    enter(game, 2, 5);
    expect(game.state).toMatchObject({ turn: 1, side: 'blue', phase: 'event' });
  });

  test('is Red’s in Breakthrough!, with no roll', () => {
    const game = settingUp('Breakthrough!', 'IIIVVW', 'IIVV');
    submit(game, { do: 'begin' });
    expect(game.state).toMatchObject({ turn: 1, side: 'red', phase: 'event' });
  });
});
