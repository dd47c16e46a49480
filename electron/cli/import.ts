import { createReadStream, statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { fail, messageOf, ok, type Result } from '#shared/result';
import { count, list, sentence } from '#shared/words';
import { describeFinding, isProblem } from '../importers/findings';
import { importFile, type Import } from '../importers/import-file';
import { LIMITS, MB } from '../importers/limits';
import { fieldCalled, FIELDS, labelOf, type Field } from '#shared/troops/fields';
import type { TroopChoices } from '../importers/troops/sources';
import type { TroopImport } from '../importers/troops/troops';
import type { Terminal } from './terminal';

const MOST_LINES = 50;

const OPTIONS = {
  column: { type: 'string', multiple: true },
  sheet: { type: 'string' },
  encoding: { type: 'string' },
} as const;

function columnChoice(written: string): [string, Field | null] {
  const [, heading, meaning = ''] = /^(.+)=(.*)$/.exec(written) ?? [];
  const field = meaning === '' ? null : fieldCalled(meaning);
  if (heading && field !== undefined) return [heading, field];
  throw new Error(`--column takes HEADING=FIELD, where FIELD is ${list([...FIELDS.map(labelOf), 'nothing'], 'or')}.`);
}

function readArguments(args: string[]): Result<{ file: string; choices: TroopChoices }> {
  try {
    const { positionals, values } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    const [file] = positionals;
    if (!file || positionals.length > 1) return fail('import takes one troop table or map: import FILE');
    const { column = [], ...others } = values;
    return ok({ file, choices: { ...others, columns: new Map(column.map(columnChoice)) } });
  } catch (error) {
    return fail(messageOf(error));
  }
}

async function readBytes(file: string): Promise<Result<Uint8Array>> {
  const tooLarge = fail(
    `it is over the limit of ${LIMITS.tableBytes / MB} MB for a table and ${LIMITS.mapBytes / MB} MB for a map`,
  );
  try {
    const found = file === '-' ? null : statSync(file);
    if (found?.isDirectory()) return fail('it is a folder');
    if (found && found.size > LIMITS.mapBytes) return tooLarge;
    // A pipe has no size to check beforehand.
    const source: AsyncIterable<Buffer> = found ? createReadStream(file, { highWaterMark: MB }) : process.stdin;
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of source) {
      size += chunk.length;
      if (size > LIMITS.mapBytes) return tooLarge;
      chunks.push(chunk);
    }
    return ok(Buffer.concat(chunks));
  } catch (error) {
    return fail((error as NodeJS.ErrnoException).code === 'ENOENT' ? 'there is no such file' : messageOf(error));
  }
}

/** With several factions or sections, `rosters` says which of the profiles are in each. */
function printedTroops({ kind, troops, groupedBy }: TroopImport): object {
  const rosters = [...new Set(troops.map(({ group }) => group))].map((name) => ({
    name,
    profiles: troops.flatMap(({ group }, index) => (group === name ? [index] : [])),
  }));
  return { kind, profiles: troops.map(({ profile }) => profile), rosters: groupedBy && rosters };
}

function printed(read: Exclude<Import, { kind: 'unreadable' }>): object {
  if (read.kind === 'troops') return printedTroops(read);
  const { kind, squares, walls, doors, picture } = read;
  return { kind, squares, walls, doors, image: picture?.format ?? null };
}

/** Prints what the app would read from a file, or else only its problems: half a roster could pass for a whole one. */
export async function importCommand(args: string[], terminal: Terminal): Promise<number> {
  const request = readArguments(args);
  if (!request.ok) {
    terminal.error(request.error);
    return 2;
  }
  const { file, choices } = request.value;
  const bytes = await readBytes(file);
  if (!bytes.ok) {
    terminal.error(`Cannot import ${file}: ${sentence(bytes.error)}`);
    return 1;
  }
  const read = await importFile(file, bytes.value, choices);
  const problems = read.findings.filter(isProblem);
  const notices = read.findings.filter((finding) => !isProblem(finding));
  for (const notice of notices) terminal.error(`Notice: ${describeFinding(notice)}`);
  if (read.kind !== 'unreadable' && problems.length === 0) {
    terminal.print(JSON.stringify(printed(read)));
    return 0;
  }
  for (const problem of problems.slice(0, MOST_LINES)) {
    terminal.error(`Cannot import ${file}: ${describeFinding(problem)}`);
  }
  if (problems.length > MOST_LINES) terminal.error(`And ${count(problems.length - MOST_LINES, 'more problem')}.`);
  return 1;
}
