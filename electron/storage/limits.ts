import { parseJson, textOf } from '#shared/json';
import { BadContent } from './fault';

const MOST_MEGABYTES = 128;
const MOST_NESTING = 64;

export function checkSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20) throw new BadContent(`it is larger than the limit of ${MOST_MEGABYTES} MB`);
}

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');

/** Counted on the text: parsing would build every level first, and the schemas would overflow the stack. */
function checkNesting(json: string): void {
  let depth = 0;
  for (let at = 0; at < json.length; at++) {
    const unit = json.charCodeAt(at);
    if (unit === QUOTE) {
      while (++at < json.length && json.charCodeAt(at) !== QUOTE) if (json.charCodeAt(at) === BACKSLASH) at++;
    } else if (unit === CLOSE_LIST || unit === CLOSE_OBJECT) {
      depth--;
    } else if ((unit === OPEN_LIST || unit === OPEN_OBJECT) && ++depth > MOST_NESTING) {
      throw new BadContent(`it is nested deeper than the limit of ${MOST_NESTING} levels`);
    }
  }
}

/** The object in one of the app's own files. Throws `BadContent` if there is none, or it is past a limit. */
export function parseWithinLimits(bytes: Uint8Array): object {
  checkSize(bytes.length);
  const text = textOf(bytes);
  checkNesting(text);
  const json = parseJson(text);
  if (!json.ok) throw new BadContent(json.error);
  if (typeof json.value !== 'object' || json.value === null) throw new BadContent('it does not hold a saved object');
  return json.value;
}
