import { detect } from 'chardet';
import iconv from 'iconv-lite';
import { quoted, Unreadable } from '../findings';
import { MB } from '../limits';

/** A table's text, in the encoding that the referee chose or else the one that chardet finds in its first megabyte. */
export function decodeTable(bytes: Uint8Array, chosen?: string): { text: string; encoding: string } {
  const encoding = (chosen ?? detect(bytes.subarray(0, MB)) ?? '').toLowerCase();
  const unknown = `It cannot be read in the encoding ${quoted(encoding)}. Choose another, or save it as CSV UTF-8.`;
  if (!iconv.encodingExists(encoding)) throw new Unreadable(unknown);
  return { text: iconv.decode(bytes, encoding), encoding };
}
