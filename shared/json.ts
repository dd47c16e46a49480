import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { fail, messageOf, ok, type Result } from './result';

/** UTF-8, or what a byte-order mark says. */
export const textOf = (bytes: Uint8Array): string => legacyHookDecode(bytes);

export function parseJson(text: string): Result<unknown> {
  if (text.trim() === '') return fail('it is empty');
  try {
    return ok(JSON.parse(text));
  } catch (error) {
    // V8 names either a position, or the text round the fault.
    const lineOf = (_: string, position: string) => `, on line ${text.slice(0, Number(position)).split('\n').length}`;
    const fault = messageOf(error)
      .replace(/\s+/g, ' ')
      .replace(/(?: in JSON)? at position (\d+).*/, lineOf);
    return fail(`it is not valid JSON: ${fault}`);
  }
}
