import { decode } from './encodings';
import { fail, messageOf, ok, type Result } from './result';

function hasStrayToken(text: string): boolean {
  try {
    JSON.parse(text);
    return false;
  } catch (error) {
    return messageOf(error).startsWith('Unexpected token');
  }
}

/** V8 gives no position for a stray token, so that is found as the longest start of the text that has none. */
function faultAt(text: string, error: unknown): number {
  const position = /at position (\d+)/.exec(messageOf(error))?.[1];
  if (position) return Number(position);
  let clean = 0;
  for (let stray = text.length; stray - clean > 1;) {
    const middle = Math.floor((clean + stray) / 2);
    if (hasStrayToken(text.slice(0, middle))) stray = middle;
    else clean = middle;
  }
  return clean;
}

export function parseJson(bytes: Uint8Array): Result<unknown> {
  const text = decode(bytes);
  if (text.trim() === '') return fail('it is empty');
  try {
    return ok(JSON.parse(text));
  } catch (error) {
    const fault = messageOf(error).replace(/(,| in JSON at| at) ((\.\.\.)?"|position ).*/s, '');
    return fail(`it is not valid JSON: ${fault}, on line ${text.slice(0, faultAt(text, error)).split('\n').length}`);
  }
}
