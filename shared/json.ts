import { fail, messageOf, ok, type Result } from './result';

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  return bytes[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : 'utf-8';
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Reads JSON as editors save it: UTF-8 with or without a byte-order mark, UTF-16 with one, or Windows' old Western code page. */
export function parseJson(bytes: Uint8Array): Result<unknown> {
  const text = decode(bytes);
  if (text.trim() === '') return fail('it is empty');
  try {
    return ok(JSON.parse(text));
  } catch (error) {
    const message = messageOf(error);
    const position = /at position (\d+)$/.exec(message)?.[1];
    const line = position ? ` (line ${text.slice(0, Number(position)).split('\n').length})` : '';
    return fail(`it is not valid JSON: ${message}${line}`);
  }
}
