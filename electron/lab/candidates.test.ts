import { expect, test } from 'vitest';
import { withForce, withPlan } from '#shared/battle/scenario-edits';
import { bandstandHill, turnipFields } from '../campaign/ready/battles';
import { builtInScenario } from '../games/battle/content/catalogue';
import { checkPlace } from '../games/battle/rules/deployment';
import { candidatesFor, MOST_CANDIDATES } from './candidates';
import { scenarioSubject } from './subject';

const against = (leader, scenario, flags) => candidatesFor(scenarioSubject('a', 'A', scenario, flags), leader);
const labels = (candidates, kind) =>
  candidates.filter(({ change }) => change.kind === kind).map(({ change }) => change.label);

test('units go to the side that is behind and from the one that is ahead, and every unit stands legally', async () => {
  const found = await against('red', builtInScenario('Beacon Hill'));
  const kinds = new Set(found.map(({ change }) => `${change.kind} ${change.side}`));
  expect([...kinds].sort().join()).toBe('fewer red,first blue,first red,limit null,more blue,swap blue,swap red');
  expect(found.flatMap(({ battle }) => battle.units.flatMap((unit) => checkPlace(battle, unit, unit.at)))).toEqual([]);
});

test('a large roster is sampled, and leaves room for every kind of change', async () => {
  const table = builtInScenario('Beacon Hill');
  const copies = Array.from({ length: 100 }, (_, index) => ({ ...table.roster[0], name: `Troop ${index}` }));
  const found = await against('blue', { ...table, roster: [...table.roster, ...copies] });
  expect(found).toHaveLength(MOST_CANDIDATES);
  expect(['more', 'fewer', 'swap'].map((kind) => labels(found, kind).length)).toEqual([15, 6, 34]);
});

test('an army is given only its own troops, and keeps the unit that a rule watches', async () => {
  const found = await against('red', bandstandHill());
  expect(labels(found, 'more')).toContain('The Home Guard gains Beekeepers');
  expect(labels(found, 'more').join()).not.toContain('Hardbacks');
  expect(labels(found, 'fewer')).toHaveLength(4);
  expect(labels(found, 'fewer').join()).not.toContain('The Big Stamp');
  expect(labels(found, 'limit')).toEqual([22, 26, 34, 38].map((turn) => `End after turn ${turn}`));
});

test('an army may gain a troop that it left at home, if the models show whose it is', async () => {
  const gains = async (scenario) => labels(await against('red', scenario), 'more').map((label) => label.slice(21));
  const fielded = ['Allotment Rifles', 'Pitchfork Teams', 'Milk Floats', 'War Tractors'];
  const fields = turnipFields();
  expect(new Set(await gains(fields))).toEqual(new Set([...fielded, 'Beekeepers', 'The Scarecrow']));
  const roster = fields.roster.map((troop) => ({ ...troop, family: 'human' }));
  expect(await gains({ ...fields, roster })).toEqual(fielded);
});

test('no unit is taken from a side that needs them all for its goal', async () => {
  const table = builtInScenario('The Cinder Pass');
  const three = withForce(withPlan(table, 'blue', { fixed: true }), 'blue', table.readyForces.blue.slice(1));
  expect(labels(await against('blue', table), 'fewer')).toHaveLength(4);
  expect(labels(await against('blue', three), 'fewer')).toEqual([]);
});
