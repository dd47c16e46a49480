/** "1 unit", "3 units". */
export const count = (n: number, noun: string, plural = `${noun}s`): string => `${n} ${n === 1 ? noun : plural}`;

/** "a", "a and b", "a, b and c". */
export function list(items: readonly string[], joint = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items.slice(-1).join('')}`;
}

/** A die keeps its small d. */
export const capitalise = (text: string): string =>
  /^d\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);

/** A chance that never rounds to certain or impossible unless it is. */
export function percent(chance: number): string {
  if (chance > 1e-9 && chance < 0.005) return '<1%';
  if (chance >= 0.995 && chance < 1 - 1e-9) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

/** "12,000". */
export const grouped = (n: number): string => n.toLocaleString('en');

/** "+2", "−1". */
export const signed = (n: number): string => (n < 0 ? `−${-n}` : `+${n}`);

/** Someone's words with a full stop after them, unless they end a sentence already. */
export const sentence = (text: string): string => (/[.!?…]$/.test(text) ? text : `${text}.`);

/** The blocks of the scripts that run right to left, and the marks that turn text round. */
const TURNS_TEXT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u;

/** Someone's words for the middle of a sentence. Right-to-left ones would otherwise carry off the numbers after them. */
export const isolate = (text: string): string =>
  TURNS_TEXT.test(text) ? `\u2068${text.replace(/[\u2066-\u2069]/g, '')}\u2069` : text;

/** "a Red", "an Orion", "a United". It goes by the spelling, so it is a guess. */
export const withArticle = (word: string): string => `${/^(?!uni|eu|one\b)[aeiou]/i.test(word) ? 'an' : 'a'} ${word}`;
