import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { z } from 'zod';
import { parseJson, textOf } from '#shared/json';
import { fail, messageOf, ok, type Result } from '#shared/result';
import { describeIssues } from '#shared/schemas';
import { caseHeading, playCase } from '../games/cases';
import type { Terminal } from './terminal';

const MOST_MEGABYTES = 64;

/** Null if there is more. A pipe has no size to check beforehand. */
function readAtMost(file: string, most: number): Buffer | null {
  const [handle, bytes] = [openSync(file, 'r'), Buffer.allocUnsafe(most + 1)];
  try {
    let size = 0;
    for (let more = 1; more > 0 && size <= most; size += more)
      more = readSync(handle, bytes, size, most + 1 - size, null);
    return size > most ? null : bytes.subarray(0, size);
  } finally {
    closeSync(handle);
  }
}

function readCases(file: string): Result<unknown[]> {
  try {
    const found = statSync(file);
    if (found.isDirectory()) return fail('it is a folder');
    const bytes = readAtMost(file, MOST_MEGABYTES * 2 ** 20);
    if (!bytes) return fail(`it is over the limit of ${MOST_MEGABYTES} MB`);
    const json = parseJson(textOf(bytes));
    if (!json.ok) return json;
    return Array.isArray(json.value) ? ok(json.value) : fail('it should hold an array of cases: [{ "name": … }]');
  } catch (error) {
    return fail((error as NodeJS.ErrnoException).code === 'ENOENT' ? 'there is no such file' : messageOf(error));
  }
}

/** Prints a line for each step of each case. A case that cannot be read is reported, and the rest are still played. */
export function play(args: readonly string[], terminal: Terminal): number {
  const [file] = args;
  if (!file || args.length > 1) {
    terminal.error('play takes one file of rule cases: play FILE');
    return 2;
  }
  const cases = readCases(file);
  if (!cases.ok) {
    terminal.error(`Cannot play ${file}: ${cases.error}.`);
    return 1;
  }
  let status = 0;
  for (const [index, written] of cases.value.entries()) {
    let label = `case ${index + 1}`;
    try {
      const { name } = caseHeading.parse(written);
      label += ` ("${name}")`;
      playCase(written).forEach((report, step) => {
        terminal.print(JSON.stringify({ case: name, step, ...report }));
      });
    } catch (error) {
      terminal.error(`${file}, ${label}: ${error instanceof z.ZodError ? describeIssues(error) : messageOf(error)}`);
      status = 1;
    }
  }
  return status;
}
