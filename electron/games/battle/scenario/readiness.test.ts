import { expect, onTestFinished, test } from 'vitest';
import { withForce, withPlan, withRules } from '#shared/battle/scenario-edits';
import { writtenTerrain, writtenWalls } from '#shared/battle/written';
import { followInches } from '#shared/shown-lengths';
import { builtInScenario, TABLE_NAMES } from '../content/catalogue';
import { box } from '../testing/positions';
import { blankScenario } from './blank';
import { repaired, readinessOf } from './readiness';
import { placeFor } from './ready-units';

const BLANK = blankScenario();
const problemsOf = (scenario) => readinessOf(scenario).problems;
const idsOf = (scenario) => problemsOf(scenario).map(({ id }) => id);

const onTable = (scenario, terrain, walls = []) => ({
  ...scenario,
  table: { ...scenario.table, terrain: writtenTerrain.parse(terrain), walls: writtenWalls.parse(walls) },
});
const aiming = (side, goal, plan = {}) => withPlan(BLANK, side, { goals: [goal], ...plan });
const limited = (scenario, turnLimit = 20) => withRules(scenario, { turnLimit });
const HOLD = limited(aiming('red', { kind: 'hold', count: 1 }));
const ESCAPE = aiming('red', { kind: 'exit', count: 2 }, { exits: ['south'] });
const TOWN = box('town', 25, 40, 35, 50, { objective: true });
const line = (from, to) => [from, to].map((x) => [x, 30]);
const rifles = (...at) => ({ profile: 'Colony Rifles', at: [...at, 0] });
const fixed = (...units) => withForce(withPlan(BLANK, 'red', { fixed: true }), 'red', units);
const polygon = (kind, ...flat) => ({ kind, outline: flat.flatMap((x, at) => (at % 2 ? [] : [[x, flat[at + 1]]])) });
const BOW_TIE = polygon('wood', 20, 20, 30, 30, 30, 20, 20, 30);

test('a blank scenario has no flaw', () => {
  expect(idsOf(BLANK)).toEqual([]);
});

test('the limit on a table’s size is worded in the unit that is chosen now', () => {
  onTestFinished(() => followInches(() => false));
  const huge = { ...BLANK, table: { ...BLANK.table, width: 400 } };
  const limit = () => problemsOf(huge).find(({ id }) => id === 'too-large').text;
  expect(limit()).toBe('A side may be 360 cm at most.');
  followInches(() => true);
  expect(limit()).toBe('A side may be 141.7 in at most.');
});

test.each(TABLE_NAMES)('%s has none but the printed stalemate', (name) => {
  const scenario = builtInScenario(name);
  expect(idsOf(scenario)).toEqual(scenario.rules.name === 'Breakthrough!' ? ['stalemate'] : []);
});

test.each([
  ['crosses:t1', onTable(BLANK, [BOW_TIE])],
  ['flat:t1', onTable(BLANK, [polygon('wood', 20, 20, 25, 25, 30, 30)])],
  ['off-table:t1', onTable(BLANK, [box('wood', 70, 20, 80, 30)])],
  ['walls-off-table', onTable(BLANK, [], [line(70, 80)])],
  ['no-room:red', onTable(BLANK, [box('water', 0, 0, 60, 15)])],
  ['no-room:blue', withPlan(BLANK, 'blue', { zone: { edge: 'south', depth: 1.5 } })],
  ['objective-shut:t1', onTable(HOLD, [{ ...TOWN, kind: 'rock' }])],
  ['no-goal:blue', withPlan(BLANK, 'blue', { goals: [] })],
  ['no-exit:red', aiming('red', { kind: 'exit', count: 2 })],
  // Skimmers cover the 45 cm in two moves, so two of them need Red's first four turns: the seventh of the battle.
  ['no-time:red', limited(ESCAPE, 6)],
  ['no-turn-limit', aiming('blue', { kind: 'survive', count: 2 })],
  ['goal:blue:0', limited(aiming('blue', { kind: 'survive', count: 7 }))],
  ['goal:red:0', aiming('red', { kind: 'destroy', needed: { count: 7 }, objectivesCount: false })],
  ['goal:red:0', onTable(limited(aiming('red', { kind: 'hold', count: 2 })), [TOWN])],
  ['limits:red', withPlan(BLANK, 'red', { limits: { units: 6, walkers: 1, typeShare: 0.25 } })],
  ['empty:red', fixed()],
  ['force:red', withForce(BLANK, 'red', [rifles(10, 5)])],
  ['misplaced:red', fixed(rifles(10, 5), rifles(11, 5), rifles(30, 30))],
  ['unknown-troops:red', fixed(rifles(10, 5), { profile: 'Ghosts', at: [20, 5, 0] })],
  [
    'event:0',
    withRules(BLANK, {
      events: [{ name: 'Calm', trigger: 'KH', cards: ['KH'], effect: { kind: 'note', text: '' } }],
    }),
  ],
  ['stalemate', builtInScenario('The Cinder Pass')],
])('%s is found, alone, and its fix leaves nothing wrong', (id, scenario) => {
  expect(problemsOf(scenario)).toMatchObject([{ id, fix: expect.any(String) }]);
  expect(idsOf(repaired(scenario, id))).toEqual([]);
});

test('a crossing is pointed at, and a concave outline or a repeated corner is none', () => {
  expect(problemsOf(onTable(BLANK, [BOW_TIE]))[0].place).toEqual({ tab: 'terrain', at: [25, 25], piece: 't1' });
  expect(idsOf(onTable(BLANK, [polygon('wood', 20, 20, 30, 20, 30, 20, 25, 24, 30, 30, 20, 30, 20, 20)]))).toEqual([]);
});

// The narrowest base of the starter roster is 2 cm across.
test.each([
  ['a wall right across', [], [line(0, 60)], false],
  [
    'a slanting wall',
    [],
    [
      [
        [0, 18],
        [60, 37],
      ],
    ],
    false,
  ],
  ['a river', [box('water', -5, 28, 65, 32)], [], false],
  ['a gap of 1 cm', [], [line(0, 30), line(31, 60)], false],
  ['a gap of 1 cm at the edge', [], [line(1, 60)], false],
  ['a gap of 2 cm', [], [line(0, 30.1), line(32.1, 60)], true],
  ['a wood', [box('wood', -5, 28, 65, 32)], [], true],
])('the objective and the exit behind %s', (_, terrain, walls, reachable) => {
  expect(idsOf(onTable(HOLD, [TOWN, ...terrain], walls))).toEqual(reachable ? [] : ['objective-shut:t1']);
  expect(idsOf(onTable(ESCAPE, terrain, walls))).toEqual(reachable ? [] : ['exit-shut:red:south']);
});

test('a closed door can be opened, and a wall along the exit edge shuts it', () => {
  const walled = onTable(HOLD, [TOWN], [line(0, 60)]);
  walled.table.walls[0].door = 'closed';
  expect(problemsOf(walled)).toEqual([]);
  walled.table.walls[0].locked = true;
  expect(problemsOf(walled)).toMatchObject([{ id: 'kept-apart', mild: true }]);
  expect(
    idsOf(
      onTable(
        ESCAPE,
        [],
        [
          [
            [0, 60],
            [60, 60],
          ],
        ],
      ),
    ),
  ).toEqual(['exit-shut:red:south']);
});

test('the way through a maze of 5,000 segments on the largest table is found, and missed once it is shut', () => {
  const rows = Array.from({ length: 50 }, (_, row) =>
    Array.from({ length: 101 }, (_, step) => [(row % 2) * 5 + step * 3.55, 30 + row * 6]),
  );
  const large = { ...ESCAPE, table: { ...ESCAPE.table, width: 360, height: 360 } };
  expect(idsOf(onTable(large, [], rows))).toEqual([]);
  expect(idsOf(onTable(large, [], [...rows, line(350, 360)]))).toEqual(['exit-shut:red:south']);
});

test('ready units that are added one by one all stand legally', () => {
  let scenario = onTable(fixed(), [box('rock', 22, 0, 38, 12)]);
  for (let added = 0; added < 12; added++) {
    const unit = { profile: 'Bulwark Tanks', at: placeFor(scenario, 'red', 'Bulwark Tanks') };
    scenario = withForce(scenario, 'red', [...scenario.readyForces.red, unit]);
  }
  expect(readinessOf(scenario)).toMatchObject({
    problems: [],
    passed: expect.arrayContaining(['Red has 12 fixed units, deployed legally']),
  });
});
