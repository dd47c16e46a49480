import { tidyText } from '#shared/troops/text';
import { grouped } from '#shared/words';
import { Unreadable } from '../findings';
import { LIMITS } from '../limits';
import { unguardFormulas } from './formulas';

/** Rows of cells. Blank rows are kept, so that each row has the number that a spreadsheet shows. */
export type Grid = string[][];

/** Takes out what is invisible or only guards a formula, and leaves what the author typed. */
export const cleanCell = (cell: string): string => unguardFormulas(tidyText(cell).replace(/^="([^"]*)"$/, '$1'));

/** Refuses a filled cell that lies beyond the limits. */
export function checkExtent(row: number, column: number): void {
  if (row > LIMITS.rows) throw new Unreadable(`It has more than the limit of ${grouped(LIMITS.rows)} rows.`);
  if (column > LIMITS.columns) throw new Unreadable(`It has more than the limit of ${LIMITS.columns} columns.`);
}
