import type { Option } from '../game/asks';

const DIGITS = Array.from('123456789');
/** Those that no other key of a battle uses. */
const LETTERS = Array.from('abdjktz');

type Keyed = Pick<Option, 'number' | 'secret'>;

/**
 * The key for each option of a choice. A digit never stands beside another number: a unit takes its own, or a letter
 * if that is too long or is on two options. Secret options take what is left, so the players see the referee's keys.
 */
export function choiceKeys(options: readonly Keyed[]): (string | undefined)[] {
  const keys = new Map<number, string | undefined>();
  const isFree = (key: string): boolean => ![...keys.values()].includes(key);
  const open = options.filter(({ secret }) => !secret);
  for (const rivals of [open, options]) {
    const count = (number: number): number => rivals.filter((option) => option.number === number).length;
    for (const [index, option] of options.entries()) {
      if (keys.has(index) || !rivals.includes(option)) continue;
      const { number } = option;
      const digits = DIGITS.filter((digit) => (number ? +digit === number && count(number) === 1 : !count(+digit)));
      keys.set(index, [...digits, ...LETTERS].find(isFree));
    }
  }
  return options.map((_, index) => keys.get(index));
}
