import { writeLength } from '#shared/troops/lengths';
import { cleanCell } from './grid';

/** Stands for a formula with no result, so that its cell cannot pass for "none". */
export const NO_RESULT = '#CALC!';

/** A number as any format shows it: -5, 1,250.00, 1.25E+01 or 4 1/2. */
const SHOWN_NUMBER = /-?(?:(?:\d+ +)?\d+\/ *\d+|[.,]?\d(?:[\d.,]|\s(?=\d{3}))*(?:E[+-]\d+)?)/gi;

/** The exact number, with any unit or other text that its format shows: 6.25 shown as 6" gives 6.25". */
export function numberText(value: number, shown: string): string {
  // A spreadsheet shows 15 digits, and keeps the rounding error of a formula beyond them.
  const exact = writeLength(Number(value.toPrecision(15)));
  const numbers = shown.match(SHOWN_NUMBER)?.length ?? 0;
  if (numbers === 0) return exact;
  // With several numbers the format has digits of its own, as in "2d"0"H".
  return cleanCell(numbers > 1 ? shown : shown.replace(SHOWN_NUMBER, exact));
}
