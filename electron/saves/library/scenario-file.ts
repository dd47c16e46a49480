// A scenario as one file to pass on: JSON, with its pictures inside it. docs/scenarios.md describes it.
import { z } from 'zod';
import { design as designSchema, type Design } from '#shared/battle/model';
import { SIDES } from '#shared/battle/terms';
import { TABLE_SIDE } from '#shared/battle/terrain/limits';
import { parseJson } from '#shared/json';
import { fail, messageOf, ok, type Result } from '#shared/result';
import { describeIssues, picture } from '#shared/schemas';
import { checkNesting, checkSize } from '../limits';
import { isPicture } from '../pictures';

const KIND = 'space-opera-referee-scenario';
const FORMAT = 1;

export interface ScenarioFile {
  design: Design;
  /** The bytes of each picture that the design names. */
  pictures: Map<string, Uint8Array>;
}

const total = (counts: number[]): number => counts.reduce((sum, each) => sum + each, 0);

const LIMITS: [what: string, most: number, measure: (design: Design) => number][] = [
  ['cm on a side of its table', TABLE_SIDE.most, ({ table }) => Math.max(table.width, table.height)],
  ['pieces of terrain', 1000, ({ table }) => table.terrain.length],
  ['corners on one piece', 1000, ({ table }) => Math.max(0, ...table.terrain.map(({ outline }) => outline.length))],
  ['corners of terrain', 100_000, ({ table }) => total(table.terrain.map(({ outline }) => outline.length))],
  ['wall segments', 50_000, ({ table }) => total(table.walls.map(({ points }) => points.length - 1))],
  ['troop profiles', 5000, ({ roster }) => roster.length],
  ['ready units on a side', 100, ({ readyForces }) => Math.max(...SIDES.map((side) => readyForces[side].length))],
  ['card events', 100, ({ scenario }) => scenario.events.length],
  ['ways to win for a side', 20, ({ scenario }) => Math.max(...SIDES.map((side) => scenario.sides[side].goals.length))],
  ['pins', 1000, ({ pins = [] }) => pins.length],
];

function checkDesign(design: Design): void {
  for (const [what, most, measure] of LIMITS) {
    const found = measure(design);
    if (found > most) {
      throw new Error(`it has ${found.toLocaleString('en')} ${what}, and the limit is ${most.toLocaleString('en')}`);
    }
  }
  for (const [things, names] of [
    ['pieces of terrain have the same id', design.table.terrain.map(({ id }) => id)],
    ['walls have the same id', design.table.walls.map(({ id }) => id)],
    ['pins have the same id', (design.pins ?? []).map(({ id }) => id)],
    ['troops have the same name', design.roster.map(({ name }) => name)],
  ] as const) {
    if (new Set(names).size < names.length) throw new Error(`two of its ${things}`);
  }
}

export const picturesOf = ({ table, roster }: Design): string[] => [
  ...new Set([table, ...roster].flatMap(({ picture: name }) => name ?? [])),
];

const heading = z.looseObject({ kind: z.literal(KIND), format: z.int().min(1) });
const body = z.object({ design: designSchema, pictures: z.record(picture, z.string()) });

function pictureFrom(name: string, written: string | undefined): Uint8Array {
  if (written === undefined) throw new Error('one of its pictures is missing');
  const bytes = Buffer.from(written, 'base64');
  if (!isPicture(name, bytes)) throw new Error('one of its pictures is damaged');
  return bytes;
}

function parse(bytes: Buffer): ScenarioFile {
  checkSize(bytes.length);
  if (bytes.toString('latin1', 0, 2) === 'PK') throw new Error('it is a zip, such as an exported campaign');
  checkNesting(bytes);
  const json = parseJson(bytes);
  if (!json.ok) throw new Error(json.error);
  const format = heading.safeParse(json.value).data?.format;
  if (format === undefined) throw new Error('it is not an exported scenario');
  if (format > FORMAT) {
    throw new Error(`a newer version of the app wrote it (format ${format}; this one reads ${FORMAT})`);
  }
  const read = body.safeParse(json.value);
  if (!read.success) throw new Error(describeIssues(read.error));
  const { design, pictures } = read.data;
  checkDesign(design);
  return { design, pictures: new Map(picturesOf(design).map((name) => [name, pictureFrom(name, pictures[name])])) };
}

export function readScenarioFile(bytes: Uint8Array): Result<ScenarioFile> {
  try {
    return ok(parse(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)));
  } catch (error) {
    return fail(`The scenario cannot be read: ${messageOf(error)}.`);
  }
}

/** Throws, saying why, rather than make a file that could not be read back. */
export function writeScenarioFile({ design, pictures }: ScenarioFile): Buffer {
  const written = [...pictures].map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')] as const);
  const file = Buffer.from(
    JSON.stringify({ kind: KIND, format: FORMAT, design, pictures: Object.fromEntries(written) }),
  );
  try {
    parse(file);
  } catch (cause) {
    throw new Error(`The scenario cannot be exported: ${messageOf(cause)}.`, { cause });
  }
  return file;
}
