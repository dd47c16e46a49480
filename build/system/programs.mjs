import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function isRoot() {
  return process.getuid?.() === 0;
}

/**
 * Looks on the PATH, as a Linux shell would.
 * @param {string} name
 */
export function findProgram(name) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.map((folder) => join(folder, name)).find((program) => existsSync(program));
}

/**
 * Quotes a word of a command that the user is to paste into a POSIX shell.
 * @param {string} word
 */
export function shellWord(word) {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
