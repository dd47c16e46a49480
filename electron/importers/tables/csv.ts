import Papa from 'papaparse';
import { guardCell } from './formulas';

/** No cell runs as a formula. It has a byte-order mark, without which Excel does not read UTF-8. */
export function csvOf(rows: string[][]): string {
  const quotes = (cell: string): boolean => /[;\t|]/.test(cell);
  const guarded = rows.map((row) => row.map(guardCell));
  return `\ufeff${Papa.unparse(guarded, { quotes })}\r\n`;
}
