import { describe, expect, test } from 'vitest';
import { centreOf } from '#shared/geometry/points';
import { run } from '../engine/run';
import { battleFrom } from '../games/battle/content/catalogue';
import { blankScenario } from '../games/battle/scenario/blank';
import { battleRules } from '../games/battle/rules/rules';
import { battleWith, unit } from '../games/battle/testing/positions';
import { playOut } from '../lab/play-out';
import { entriesOf } from '../lab/played-game';
import { navGridOf } from './navigation/nav-grid';
import { decide, setUp, suggest } from './player';

const wall = (id, door, ...flat) => ({
  id,
  door,
  points: flat.flatMap((x, at) => (at % 2 ? [] : [[x, flat[at + 1]]])),
});
const walled = (battle, walls) => ({ ...battle, table: { ...battle.table, walls } });
const after = (battle, command) => run(battleRules, battle, command, () => ({})).state;
const OPEN = { do: 'set-door', wall: 'door', open: true };

/** A wall across the table with one door, and a cupboard that nobody needs. */
const HALVES = [
  wall('west', null, 0, 30, 26, 30),
  wall('door', 'closed', 26, 30, 34, 30),
  wall('east', null, 34, 30, 60, 30),
  wall('side', null, 52, 0, 52, 6),
  wall('cupboard', 'closed', 52, 6, 60, 6),
];
const facing = (red, blue) => walled(battleWith([unit('r1', red), unit('b1', blue)]), HALVES);

describe.each(['quick', 'strong'])('%s', (level) => {
  test('opens a door that it stands at to fire, though the enemy blocks the doorway', () => {
    const { opening, command } = decide(facing([30, 28], [30, 32]), 'red', level, 1);
    expect(opening).toEqual([OPEN]);
    expect(command).toMatchObject({ do: 'attack', target: 'b1' });
  });

  test('opens no door from across the room', () => {
    const { opening, command } = decide(facing([30, 3], [30, 57]), 'red', level, 1);
    expect(opening).toBeUndefined();
    expect(command.do).not.toBe('attack');
  });
});

test('a window is fired through, and neither the rules nor the computer take a unit through it', () => {
  const glazed = (battle) => walled(battle, HALVES.with(1, { ...HALVES[1], door: null, window: true }));
  const near = glazed(facing([30, 26], [30, 36]));
  const { opening, command } = decide(near, 'red', 'quick', 1);
  expect([opening, command.do]).toEqual([undefined, 'attack']);
  expect(battleRules.check(near, command)).toEqual([]);

  const far = glazed(facing([30, 26], [5, 33]));
  expect(battleRules.check(far, { do: 'move', unit: 'r1', path: [[30, 34, 0]] })).toMatchObject([
    { code: 'impassable', title: 'Can’t cross the window' },
  ]);
  expect(battleRules.check(far, OPEN)).toMatchObject([{ title: 'No such door' }]);
  const { battle } = playOut(far, { red: 'quick', blue: 'static' }, 1);
  expect(battle.units[0].at[1]).toBeLessThan(30);
});

test('a replay holds the opening of the one door that was in the way, and each of its steps is legal', () => {
  const start = facing([10, 10], [5, 55]);
  const entries = entriesOf(start, { red: 'quick', blue: 'static' }, 1);
  let battle = start;
  for (const { command, events } of entries) {
    expect(battleRules.check(battle, command)).toEqual([]);
    battle = events.reduce(battleRules.apply, battle);
  }
  expect(entries.map(({ command }) => command).filter((command) => command.do === 'set-door')).toEqual([OPEN]);
  expect(battle.result).not.toBeNull();
});

test('a suggested move through a door comes with its opening', () => {
  const battle = facing([30, 26], [5, 55]);
  const { opening, command } = suggest(battle, 'red', 3).find(({ command }) => command.do === 'move');
  expect(opening).toEqual([OPEN]);
  expect(battleRules.check(battle, command)).not.toEqual([]);
  expect(battleRules.check(after(battle, OPEN), command)).toEqual([]);
});

test('opening a door does not have the table surveyed again', () => {
  const battle = facing([10, 10], [5, 55]);
  expect(navGridOf(after(battle, OPEN).table)).toBe(navGridOf(battle.table));
});

describe('a building that leaves most of each zone outside, the middle included', () => {
  const building = walled(battleFrom(blankScenario()), [
    wall('west', null, 8, 0, 8, 60),
    wall('east', null, 21, 0, 21, 60),
    wall('yard', null, 21, 30, 60, 30),
    wall('alley', null, 0, 30, 8, 30),
  ]);
  const outside = ({ units }) => units.map(({ at }) => centreOf(at)).filter(([x]) => x < 8 || x > 21);

  test.each([1, 2, 3])('the computer deploys everyone inside, and fights (seed %i)', (seed) => {
    let begun;
    const { battle } = playOut(building, { red: 'quick', blue: 'quick' }, seed, ({ command, before }) => {
      if (command.do === 'begin') begun = before;
    });
    expect(begun.units).toHaveLength(12);
    expect(outside(begun)).toEqual([]);
    expect(battle.result).not.toBeNull();
  });

  test('a unit that a person adds starts inside', () => {
    expect(outside(after(building, { do: 'add-unit', side: 'red', profile: 'Void Guard' }))).toEqual([]);
  });

  test('with no room inside, the force is still made up', () => {
    const narrow = walled(building, building.table.walls.with(1, wall('east', null, 11, 0, 11, 60)));
    expect(setUp(narrow, 'red', 'quick', 1)).toHaveLength(6);
  });
});
