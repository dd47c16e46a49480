import { stat } from 'node:fs/promises';

const MOST_MEGABYTES = 128;
const MOST_NESTING = 64;

/** What is wrong is in the file itself, rather than in reaching it. */
export class BadContent extends Error {}

export function checkSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20) throw new BadContent(`it is larger than the limit of ${MOST_MEGABYTES} MB`);
}

export const checkFileSize = async (path: string): Promise<void> => checkSize((await stat(path)).size);

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');

function codeUnitsOf(bytes: Buffer): Uint8Array | Uint16Array {
  const mark = bytes.toString('hex', 0, 2);
  if (mark !== 'fffe' && mark !== 'feff') return bytes;
  const units = new Uint16Array(bytes.length >> 1);
  return units.map((_, index) => (mark === 'fffe' ? bytes.readUInt16LE(index * 2) : bytes.readUInt16BE(index * 2)));
}

/** Counted on the bytes: parsing would build every level first, and the schemas would overflow the stack. */
export function nestsDeeperThan(most: number, json: Uint8Array): boolean {
  const units = codeUnitsOf(Buffer.from(json.buffer, json.byteOffset, json.byteLength));
  let depth = 0;
  for (let at = 0; at < units.length; at++) {
    const unit = units[at];
    if (unit === QUOTE) {
      while (++at < units.length && units[at] !== QUOTE) if (units[at] === BACKSLASH) at++;
    } else if (unit === CLOSE_LIST || unit === CLOSE_OBJECT) {
      depth--;
    } else if ((unit === OPEN_LIST || unit === OPEN_OBJECT) && ++depth > most) {
      return true;
    }
  }
  return false;
}

export function checkNesting(json: Uint8Array): void {
  if (nestsDeeperThan(MOST_NESTING, json)) {
    throw new BadContent(`it is nested deeper than the limit of ${MOST_NESTING} levels`);
  }
}
