import { expect, test } from 'vitest';
import { withForce, withPlan } from '#shared/battle/scenario-edits';
import { blankScenario } from './blank';
import { repaired, readinessOf } from './readiness';
import { placeFor } from './ready-units';

const wall = (id, door, ...flat) => ({
  id,
  ...(door === 'locked' ? { door: 'closed', locked: true } : { door }),
  points: flat.flatMap((x, at) => (at % 2 ? [] : [[x, flat[at + 1]]])),
});
const walled = (...walls) => {
  const blank = blankScenario();
  return { ...blank, table: { ...blank.table, walls } };
};
const problemsOf = (scenario) => readinessOf(scenario).problems.map(({ title, fix }) => [title, fix]);
const split = (door) => walled(wall('w1', null, 0, 30, 50, 30), wall('w2', door, 50, 30, 60, 30));
/** A room in the middle of Red's zone, where its first unit would stand. */
const cell = (door) => walled(wall('w1', null, 24, 12, 24, 0, 36, 0, 36, 12), wall('w2', door, 24, 12, 36, 12));
const manned = (scenario, at) =>
  withForce(withPlan(scenario, 'red', { fixed: true }), 'red', [{ profile: 'Void Guard', at }]);

test('locked doors between the zones are found, and unlocked', () => {
  expect(problemsOf(split('locked'))).toEqual([['Locked doors keep the sides apart', 'Unlock every door']]);
  expect(repaired(split('locked'), 'kept-apart').table.walls[1]).toMatchObject({ door: 'closed', locked: false });
  expect(problemsOf(split('closed'))).toEqual([]);
  expect(problemsOf(split('open'))).toEqual([]);
  expect(problemsOf(split(null))).toEqual([['Walls keep the sides apart', undefined]]);
});

test('a zone that lies wholly outside the walls is deepened', () => {
  const outside = walled(wall('w1', null, 0, 22, 60, 22));
  const scenario = { ...outside, table: { ...outside.table, height: 150 } };
  expect(problemsOf(scenario)).toEqual([['Walls keep the sides apart', 'Deepen Red’s zone']]);
  expect(problemsOf(repaired(scenario, 'kept-apart'))).toEqual([]);
});

test('a ready unit in a locked room is found, and moved out', () => {
  const scenario = manned(cell('locked'), [30, 6, 0]);
  expect(problemsOf(scenario)).toEqual([['1 Red unit is walled in', 'Move into the open']]);
  expect(problemsOf(repaired(scenario, 'walled-in:red'))).toEqual([]);
  expect(problemsOf(manned(cell('closed'), [30, 6, 0]))).toEqual([]);
});

test('a new ready unit is put in a room only if its door is not locked', () => {
  expect(placeFor(cell('closed'), 'red', 'Void Guard')).toEqual([30, 7.5, 0]);
  const [x, y] = placeFor(cell('locked'), 'red', 'Void Guard');
  expect(x < 24 || x > 36 || y > 12).toBe(true);
});

test('a way to every goal is ticked only where there is one', () => {
  const claims = (scenario) => readinessOf(scenario).passed.filter((text) => /way to every goal|can win/.test(text));
  const glazed = walled({ ...wall('w1', null, 0, 30, 60, 30), window: true });
  const lake = { id: 't1', kind: 'water', going: 'impassable', sight: 'clear' };
  const outline = wall('', null, 0, 28, 60, 28, 60, 32, 0, 32).points;
  const flooded = { ...glazed, table: { ...glazed.table, walls: [], terrain: [{ ...lake, outline }] } };
  expect(problemsOf(glazed)).toEqual([['Walls keep the sides apart', undefined]]);
  expect(problemsOf(flooded)).toEqual([['Impassable terrain keeps the sides apart', undefined]]);
  expect(claims(split('closed'))).toHaveLength(2);
  const noTroops = { ...split('closed'), roster: [] };
  for (const shut of [split(null), split('locked'), glazed, flooded, manned(cell('locked'), [30, 6, 0]), noTroops]) {
    expect(claims(shut)).toEqual([]);
  }
});
