import { analyse } from 'chardet';
import { decodeAs, markedUtf16 } from '#shared/encodings';
import { quoted, Unreadable } from '../findings';

export interface Decoded {
  text: string;
  /** The encoding, where nothing in the file proves it. */
  guessed: string | null;
}

/** Latin text in UTF-16 has a zero in every other byte, so it shows even without a byte-order mark. */
function unicodeForm(bytes: Uint8Array): string {
  const start = bytes.subarray(0, 400);
  const zeros = (parity: number): number => start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zeros(1) > start.length / 4) return 'utf-16le';
  return zeros(0) > start.length / 4 ? 'utf-16be' : 'utf-8';
}

/** Likeliest first, since a tie goes to the earlier. */
const CODE_PAGES = ['windows-1252', 'macintosh', 'windows-1250', 'windows-1251', 'shift_jis', 'euc-kr', 'gbk', 'big5'];

/** What real text rarely has, and text read in the wrong code page often does. */
const ODDITIES = [
  /[^\p{ASCII}\p{L}×°½¼¾Ø–—‘’“”„«»…•·€£§©®™¡¿\u00a0、。，]|[ªºƒˆˇ\uff61-\uff9f]/gu,
  /\p{Ll}(?=\P{ASCII})\p{Lu}|(?=\P{ASCII})\p{Ll}\p{Lu}/gu,
  /\p{L}[‘“”„«»•·€£§©®™¡¿×°½¼¾](?=\p{L})/gu,
  /[À-ž](?=[À-ž]{2})|[£§](?=\p{L})/gu,
  /\p{sc=Han}\p{sc=Hangul}|\p{sc=Hangul}\p{sc=Han}/gu,
  /[a-z][^\P{L}\p{sc=Latin}]|[^\P{L}\p{sc=Latin}][a-z]/giu,
];

/** chardet alone is misled by a table that is nearly all ASCII, so it gets the other words, and only proposes. */
function guessCodePage(bytes: Uint8Array): string {
  const words = Buffer.from(bytes)
    .toString('latin1')
    .split(/[ \t\r\n,;"]/)
    .filter((word) => /\P{ASCII}/u.test(word));
  const sample = Buffer.from(words.slice(0, 2000).join(' '), 'latin1');
  const proposed = analyse(sample).flatMap(({ name, confidence }) =>
    confidence >= 50 && !/^(UTF|ISO-8859)/.test(name) ? [name.toLowerCase()] : [],
  );
  const scored = ['windows-1252', ...proposed, ...CODE_PAGES].map((encoding) => {
    const text = decodeAs(encoding, sample);
    const odd = text === null ? Infinity : ODDITIES.reduce((sum, oddity) => sum + (text.match(oddity)?.length ?? 0), 0);
    return { encoding, odd };
  });
  return scored.reduce((best, next) => (next.odd < best.odd ? next : best)).encoding;
}

export function decodeText(bytes: Uint8Array, chosen?: string): Decoded {
  const certain = decodeAs(chosen ?? markedUtf16(bytes) ?? unicodeForm(bytes), bytes);
  if (certain !== null) return { text: certain, guessed: null };
  if (chosen) throw new Unreadable(`It cannot be read in the encoding ${quoted(chosen)}.`);
  const guessed = guessCodePage(bytes);
  const text = decodeAs(guessed, bytes);
  if (text === null) throw new Unreadable('Its encoding is not clear. Save it as CSV UTF-8.');
  return { text, guessed };
}
