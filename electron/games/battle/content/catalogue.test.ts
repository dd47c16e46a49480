import { expect, test } from 'vitest';
import { battle as battleSchema } from '#shared/battle/model';
import { SIDES } from '#shared/battle/terms';
import { boxAround } from '#shared/geometry/points';
import { covers } from '#shared/geometry/polygons';
import { checkPlace } from '../rules/deployment';
import { checkForce } from '../rules/forces';
import { PUBLISHED_TABLE_NAMES, startingBattle, TABLE_NAMES } from './catalogue';

test('there are five tables for the published scenarios, and six scenarios of our own', () => {
  expect(PUBLISHED_TABLE_NAMES).toHaveLength(5);
  expect(new Set(TABLE_NAMES).size).toBe(11);
});

test.each(TABLE_NAMES)('%s keeps to its scenario’s limits and zones, and can be saved', (table) => {
  const battle = startingBattle({ table, ready: true });
  expect(SIDES.flatMap((side) => checkForce(battle, side))).toEqual([]);
  expect(battle.units.flatMap((unit) => checkPlace(battle, unit, unit.at))).toEqual([]);
  expect(battleSchema.parse(battle)).toEqual(battle);
});

test.each(PUBLISHED_TABLE_NAMES)('%s has the terrain that its scenario asks for', (table) => {
  const {
    rules,
    table: { terrain },
  } = startingBattle({ table, ready: false });
  const objectives = terrain.filter((piece) => piece.objective);
  if (rules.name === 'Breakthrough!') {
    expect(objectives).toEqual([]);
    expect(terrain.length).toBeGreaterThanOrEqual(3);
    return;
  }
  expect(objectives).toMatchObject([{ kind: expect.stringMatching(/^(crossroads|hill|town)$/) }]);
  const { outline } = objectives[0];
  expect(covers(outline, [30, 30])).toBe(true);
  expect(boxAround(outline)).toSatisfy(({ left, right }) => right - left >= 10 && right - left <= 15);
});

test('no effect of the starter roster has slipped into being a note', () => {
  const { roster } = startingBattle({ table: TABLE_NAMES[0], ready: false });
  expect(roster.filter(({ doubles, event }) => [doubles.kind, event.effect.kind].includes('note'))).toEqual([]);
});
