import { Unreadable } from '../findings';
import { figure, LIMITS } from '../limits';

/** Rows of cells. Blank rows are kept, so that each row has the number that a spreadsheet shows. */
export type Grid = string[][];

/** Takes out what is invisible or only guards a formula, and leaves what the author typed. */
export const cleanCell = (cell: string): string =>
  cell
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Cc}\[[\d;]*m|(?![\n\t])[\p{Cc}\u00ad\u200b\u200e\u200f\u2060\ufeff]/gu, '')
    .replace(/[\u00a0\u2009\u202f]/g, ' ')
    .trim()
    .replace(/^="([^"]*)"$/, '$1')
    .replace(/^'(?='*[=+\-@])/, '');

/** Refuses a filled cell that lies beyond the limits. */
export function checkExtent(row: number, column: number): void {
  if (row > LIMITS.rows) throw new Unreadable(`It has more than the limit of ${figure(LIMITS.rows)} rows.`);
  if (column > LIMITS.columns) throw new Unreadable(`It has more than the limit of ${LIMITS.columns} columns.`);
}
