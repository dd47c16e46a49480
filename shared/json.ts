import { fail, messageOf, ok, type Result } from './result';

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  return bytes[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : 'utf-8';
}

export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // As a stream: otherwise some versions of Node read it as Latin-1, and lose its dashes and quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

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

/** Reads JSON as editors save it: UTF-8 with or without a byte-order mark, UTF-16 with one, or Windows' old Western code page. */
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
