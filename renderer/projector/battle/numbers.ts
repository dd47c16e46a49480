import { list } from '#shared/words';

/** With more than these, runs are written as ranges. */
const MOST_SPELT_OUT = 8;

/** Rising numbers: "1, 2 or 5", or for many "1–12, 14 or 20–31". */
export function numberList(numbers: readonly number[], joint: 'and' | 'or'): string {
  const runs: number[][] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (numbers.length > MOST_SPELT_OUT && run?.at(-1) === number - 1) run.push(number);
    else runs.push([number]);
  }
  return list(
    runs.flatMap((run) => (run.length > 2 ? [run[0], run.at(-1)].join('–') : run.map(String))),
    joint,
  );
}

/** Two lines of a panel. */
const LONGEST_LIST = 36;

/** A list that is too long to take in is only counted, and the tokens on the board say which units are meant. */
export function unitList(numbers: readonly number[], joint: 'and' | 'or'): string {
  const words = numberList(numbers, joint);
  return words.length <= LONGEST_LIST ? words : `${joint === 'or' ? 'any of ' : ''}${numbers.length} units`;
}
