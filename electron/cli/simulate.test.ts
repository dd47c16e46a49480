import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withForce, withPlan, withRules } from '#shared/battle/scenario-edits';
import { whisperFord } from '../campaign/ready/battles';
import { builtInScenario, TABLE_NAMES } from '../games/battle/content/catalogue';
import { writeScenarioFile } from '../library/scenario-file';
import { temporaryFolder } from '../storage/testing/folder';
import { simulateCommand } from './simulate';

const [TABLE] = TABLE_NAMES;

async function run(...args) {
  const said = { out: '', errors: '' };
  const status = await simulateCommand(args, {
    print: (line) => (said.out += `${line}\n`),
    error: (line) => (said.errors += line),
  });
  return { status, ...said };
}

const fileOf = (scenario) =>
  temporaryFolder().put('my.sorscenario', writeScenarioFile({ scenario, pictures: new Map() }));
const counted = async (table, ...more) => JSON.parse((await run(table, '--games', '6', '--json', ...more)).out);

test('a table in any case and its exported file give the same counts', async () => {
  const named = await counted(TABLE.toUpperCase(), '--seed', '5', '--blue', 'Random', '--workers', '1');
  expect(named).toMatchObject({ games: 6, table: TABLE, seed: 5, levels: { red: 'quick', blue: 'random' } });
  expect(named.red + named.blue + named.draw).toBe(6);
  expect(named.medianTurns).toBeGreaterThan(0);
  const filed = await counted(fileOf(builtInScenario(TABLE)), '--seed', '5', '--blue', 'random');
  expect({ ...filed, table: TABLE }).toEqual(named);
});

test('a side with no ready force picks one, and the other fields just its own', async () => {
  const scenario = builtInScenario(TABLE);
  const { units } = await counted(
    fileOf({ ...scenario, readyForces: { red: [scenario.readyForces.red[0]], blue: [] } }),
  );
  expect(units.filter(({ side }) => side === 'red')).toMatchObject([{ fielded: 6 }]);
  expect(units.filter(({ side }) => side === 'blue').length).toBeGreaterThan(1);
});

test('a flag fields the unit that waits on it, and one that the scenario does not read is refused', async () => {
  const file = fileOf(whisperFord());
  const reds = async (...flags) =>
    (await counted(file, '--games', '1', ...flags)).units.filter(({ side }) => side === 'red').length;
  expect([await reds(), await reds('--flag', 'The Legion holds the fields')]).toEqual([6, 7]);
  expect(await run(file, '--flag', 'the moon is up')).toEqual({
    status: 1,
    out: '',
    errors: expect.stringContaining('It reads no flag "the moon is up". It reads "the Legion holds the fields".'),
  });
});

test('a turn limit past 200 is played out', async () => {
  const file = join(import.meta.dirname, '../lab/testing/turn-limit-220.sorscenario');
  const idle = await counted(file, '--red', 'static', '--blue', 'static');
  // Red wins by destroying Blue, and Blue by lasting to turn 220, so no game can be drawn.
  expect(idle).toMatchObject({ draw: 0, unfinished: 0, medianTurns: 220 });
});

test('a force that is not what the scenario means is refused, and no other is made up', async () => {
  const scenario = builtInScenario(TABLE);
  const [first, ...others] = scenario.readyForces.red;
  for (const [broken, why] of [
    [withForce(withPlan(scenario, 'blue', { fixed: true }), 'blue', []), 'Blue has a fixed force of no units.'],
    [withForce(scenario, 'red', [{ ...first, profile: 'Ghosts' }, ...others]), 'Red’s ready force needs Ghosts'],
  ]) {
    expect(await run(fileOf(broken))).toEqual({ status: 1, out: '', errors: expect.stringContaining(why) });
  }
});

test('says what it left to the referee’s hand, of the scenario and of the troops that fight', async () => {
  const scenario = builtInScenario(TABLE);
  const effect = { kind: 'note', text: 'Roll on the weather table' };
  const [fielded] = scenario.roster.filter(({ name }) => name === scenario.readyForces.red[0].profile);
  const roster = [
    ...scenario.roster.map((troop) => (troop === fielded ? { ...troop, doubles: effect } : troop)),
    { ...fielded, name: 'Reserves', doubles: effect },
  ];
  const file = fileOf(
    withRules({ ...scenario, roster }, { events: [{ name: 'Storm', trigger: 'AS', cards: ['AS'], effect }] }),
  );
  const said = `Left out, because the referee resolves them by hand: “Storm” and the doubles of ${fielded.name}.`;
  expect((await run(file, '--games', '1')).out).toContain(said);
  expect((await counted(TABLE, '--games', '1')).assumptions).toEqual([]);
});

test('has a readable form, and help of its own', async () => {
  expect((await run(TABLE, '--games', '2')).out).toMatch(
    /2 games, Red quick against Blue quick, seed 1[^]*Red wins +\d/,
  );
  expect(await run('--help')).toMatchObject({ status: 0, out: expect.stringContaining('--games N') });
});

test.each([
  [[], /one scenario file or table/],
  [[TABLE, '--games', '0'], /--games takes a whole number from 1/],
  [[TABLE, '--games', '1e9'], /--games takes/],
  [[TABLE, '--seed', 'x'], /--seed takes/],
  [[TABLE, '--red', 'genius'], /--red takes gentle, quick, strong, random or static/],
])('%j is misuse', async (args, why) => {
  expect(await run(...args)).toEqual({ status: 2, out: '', errors: expect.stringMatching(why) });
});

test('says when the table is unknown, a folder or no scenario', async () => {
  const folder = temporaryFolder();
  const tables = { [TABLE]: 'Nowhere', 'a folder': folder.root, 'not an exported scenario': folder.put('a', '{}') };
  for (const [why, table] of Object.entries(tables)) {
    expect(await run(table)).toEqual({ status: 1, out: '', errors: expect.stringContaining(why) });
  }
});
