import Papa from 'papaparse';
import { guardCell } from './formulas';

/** These write a decimal point, yet separate lists with semicolons. */
const SEMICOLON_REGIONS = ['CH', 'LI'];

/** What Excel expects of a CSV file under a system's regional format, such as "de-DE". */
function csvStyleOf(locale: string): { separator: ',' | ';'; decimal: '.' | ',' } {
  const [, language = 'en', region] = /^([a-z]{2,3})(?:[-_][A-Z][a-z]{3})?(?:[-_]([A-Z]{2}))?/.exec(locale) ?? [];
  const decimal = (1.5).toLocaleString(region ? `${language}-${region}` : language).includes(',') ? ',' : '.';
  return { separator: decimal === ',' || SEMICOLON_REGIONS.includes(region ?? '') ? ';' : ',', decimal };
}

/** A cell that is a figure, which gets the locale's decimal sign. A German Excel takes 12.5 for the 12th of May. */
export interface Figure {
  figure: string;
}

/**
 * Opens in columns in an Excel with that regional format, and no cell runs as a formula. Excel needs the byte-order
 * mark to read UTF-8, and ignores the mark if there is a `sep=` line.
 */
export function csvOf(rows: (string | Figure)[][], locale: string): string {
  const { separator, decimal } = csvStyleOf(locale);
  const written = (cell: string | Figure): string =>
    guardCell(typeof cell === 'string' ? cell : cell.figure.replaceAll('.', decimal), separator);
  const quotes = (cell: string): boolean => /[;\t|]|,(?!\d)/.test(cell);
  const cells = rows.map((row) => row.map(written));
  return `\ufeff${Papa.unparse(cells, { delimiter: separator, quotes })}\r\n`;
}
