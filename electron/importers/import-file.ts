import { textOf } from '#shared/json';
import { Unreadable, type Finding } from './findings';
import { LIMITS, MB } from './limits';
import { readMap, type MapImport } from './maps/universal-vtt';
import { readTroopFile, readTroopText, type TroopChoices } from './troops/sources';
import type { TroopImport } from './troops/troops';

/** What was read, as a preview. It may be taken only if none of its findings is a problem. */
export type Import = TroopImport | MapImport | { kind: 'unreadable'; findings: Finding[] };

/** Apart from a map's extension, the content decides: spreadsheets often save under the wrong one. */
const isMap = (name: string, bytes: Uint8Array): boolean =>
  /\.(dd2|df2|u)vtt$/i.test(name) || /^\s*\{\s*"/.test(textOf(bytes.subarray(0, 1024)));

async function read(name: string, content: Uint8Array | string, choices: TroopChoices): Promise<Import> {
  if (content.length === 0) throw new Unreadable('It is empty.');
  const map = typeof content !== 'string' && isMap(name, content);
  const [what, most] = map ? ['a map', LIMITS.mapBytes] : ['a table', LIMITS.tableBytes];
  if (content.length > most) throw new Unreadable(`It is over the limit of ${most / MB} MB for ${what}.`);
  if (typeof content === 'string') return readTroopText(content, choices);
  return map ? readMap(content) : readTroopFile(content, choices);
}

/** Reads a file's bytes as troops or a map, or pasted text as troops. */
export async function importFile(
  name: string,
  content: Uint8Array | string,
  choices: TroopChoices = {},
): Promise<Import> {
  try {
    return await read(name, content, choices);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { kind: 'unreadable', findings: [{ kind: 'problem', message: error.message, place: error.place }] };
  }
}
