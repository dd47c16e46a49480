// A scenario as one file to pass on: JSON, with its pictures inside it. docs/dev/formats.md describes it.
import { z } from 'zod';
import { scenario as scenarioSchema, type Scenario } from '#shared/battle/model';
import { rosterOf, troopsInPlay } from '#shared/battle/roster-copy';
import { MOST_RULES, SIDES } from '#shared/battle/terms';
import { TABLE_SIDE } from '#shared/battle/terrain/limits';
import { fail, messageOf, ok, type Result } from '#shared/result';
import { picture } from '#shared/schemas';
import { grouped } from '#shared/words';
import { scenarioToFormat2 } from '../games/battle/migrations';
import { FORMAT, readVersioned, type Fields } from '../storage/format';
import { parseWithinLimits } from '../storage/limits';
import { isPicture } from '../storage/pictures';

const KIND = 'space-opera-referee-scenario';

export interface ScenarioFile {
  scenario: Scenario;
  /** The bytes of each picture that the scenario names. */
  pictures: Map<string, Uint8Array>;
}

const total = (counts: number[]): number => counts.reduce((sum, each) => sum + each, 0);

const LIMITS: [what: string, most: number, measure: (scenario: Scenario) => number][] = [
  ['cm on a side of its table', TABLE_SIDE.most, ({ table }) => Math.max(table.width, table.height)],
  ['pieces of terrain', 1000, ({ table }) => table.terrain.length],
  ['corners on one piece', 1000, ({ table }) => Math.max(0, ...table.terrain.map(({ outline }) => outline.length))],
  ['corners of terrain', 100_000, ({ table }) => total(table.terrain.map(({ outline }) => outline.length))],
  ['wall segments', 50_000, ({ table }) => total(table.walls.map(({ points }) => points.length - 1))],
  ['troop profiles', 5000, (scenario) => Math.max(scenario.roster.length, troopsInPlay(scenario).length)],
  ['ready units on a side', 100, ({ readyForces }) => Math.max(...SIDES.map((side) => readyForces[side].length))],
  ['card events', 100, ({ rules }) => rules.events.length],
  ['ways to win for a side', 20, ({ rules }) => Math.max(...SIDES.map((side) => rules.sides[side].goals.length))],
  ['rules', MOST_RULES, ({ specialRules = [] }) => specialRules.length],
  ['areas', MOST_RULES, ({ areas = [] }) => areas.length],
  ['corners on one area', 1000, ({ areas = [] }) => Math.max(0, ...areas.map(({ outline }) => outline.length))],
  ['pins', 1000, ({ pins = [] }) => pins.length],
];

export function checkScenario(scenario: Scenario): void {
  for (const [what, most, measure] of LIMITS) {
    const found = measure(scenario);
    if (found > most) {
      throw new Error(`it has ${grouped(found)} ${what}, and the limit is ${grouped(most)}`);
    }
  }
  for (const [things, names] of [
    ['pieces of terrain have the same id', scenario.table.terrain.map(({ id }) => id)],
    ['walls have the same id', scenario.table.walls.map(({ id }) => id)],
    ['pins have the same id', (scenario.pins ?? []).map(({ id }) => id)],
    ['rules have the same id', (scenario.specialRules ?? []).map(({ id }) => id)],
    ['areas have the same id', (scenario.areas ?? []).map(({ id }) => id)],
    ['troops have the same name', scenario.roster.map(({ name }) => name)],
    ...SIDES.map((side) => ['troops have the same name', rosterOf(scenario, side).map(({ name }) => name)] as const),
  ] as const) {
    if (new Set(names).size < names.length) throw new Error(`two of its ${things}`);
  }
}

export const picturesOf = (scenario: Scenario): string[] => [
  ...new Set(
    [scenario.table, ...scenario.roster, ...troopsInPlay(scenario)].flatMap(({ picture: name }) => name ?? []),
  ),
];

const SCENARIO_FILE = {
  schema: z.object({ design: scenarioSchema, pictures: z.record(picture, z.string()) }),
  migrations: { 2: (file: Fields) => ({ ...file, design: scenarioToFormat2(file.design) }) },
};

function pictureFrom(name: string, written: string | undefined): Uint8Array {
  if (written === undefined) throw new Error('one of its pictures is missing');
  const bytes = Buffer.from(written, 'base64');
  if (!isPicture(name, bytes)) throw new Error('one of its pictures is damaged');
  return bytes;
}

function parse(bytes: Buffer): ScenarioFile {
  if (bytes.toString('latin1', 0, 2) === 'PK') throw new Error('it is a zip, such as an exported campaign');
  const json = parseWithinLimits(bytes);
  if (!('kind' in json) || json.kind !== KIND) throw new Error('it is not an exported scenario');
  const { design: scenario, pictures } = readVersioned(SCENARIO_FILE, json).value;
  checkScenario(scenario);
  return { scenario, pictures: new Map(picturesOf(scenario).map((name) => [name, pictureFrom(name, pictures[name])])) };
}

export function readScenarioFile(bytes: Uint8Array): Result<ScenarioFile> {
  try {
    return ok(parse(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)));
  } catch (error) {
    return fail(`The scenario cannot be read: ${messageOf(error)}.`);
  }
}

/** Throws, saying why, rather than make a file that could not be read back. */
export function writeScenarioFile({ scenario, pictures }: ScenarioFile): Buffer {
  const written = [...pictures].map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')] as const);
  const file = Buffer.from(
    JSON.stringify({ kind: KIND, format: FORMAT, design: scenario, pictures: Object.fromEntries(written) }),
  );
  try {
    parse(file);
  } catch (cause) {
    throw new Error(`The scenario cannot be exported: ${messageOf(cause)}.`, { cause });
  }
  return file;
}
