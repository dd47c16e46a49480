import { list } from '#shared/words';

/** An option's whole number, or an error that names the option and what it takes. */
export function wholeNumber(option: string, written: string, least: number, most: number): number {
  const value = /^\d+$/.test(written) ? Number(written) : NaN;
  if (value >= least && value <= most) return value;
  throw new Error(`--${option} takes a whole number from ${least} to ${most}, not "${written}".`);
}

export function oneOf<Word extends string>(option: string, written: string, words: readonly Word[]): Word {
  const word = words.find((each) => each === written.toLowerCase());
  if (word) return word;
  throw new Error(`--${option} takes ${list(words, 'or')}, not "${written}".`);
}

export const asksForHelp = (args: readonly string[]): boolean => args.includes('--help') || args.includes('-h');
