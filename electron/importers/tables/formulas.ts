// An apostrophe keeps a spreadsheet from running a cell. One that expects another separator splits a line elsewhere
// than we do, so each place where it might begin a cell is guarded too.
const CELL_START = '(^|[;,\\t\\n])';
/** In a comma-separated file a comma is safe within quotes. Only an apostrophe after it needs keeping from the reader. */
const CELL_START_AMONG_COMMAS = "(^|[;\\t\\n]|,(?='))";
const FORMULA = `(?=['" ]*[=+\\-@＝＋－＠])`;
const ERROR = '#(?:N/A|NAME\\?|[A-Z/0]+!)$';

export const isSpreadsheetError = (cell: string): boolean => new RegExp(`^${ERROR}`).test(cell);

export const guardCell = (text: string, separator: ',' | ';'): string =>
  text
    .replace(new RegExp((separator === ',' ? CELL_START_AMONG_COMMAS : CELL_START) + FORMULA, 'g'), "$1'")
    .replace(new RegExp(`^(?='*${ERROR})`), "'");

const GUARDS = new RegExp(`${CELL_START}'${FORMULA}`, 'g');

export const unguardFormulas = (cell: string): string => cell.replace(GUARDS, '$1');

/** Separate from `unguardFormulas`, since a real error must first be told from text that only looks like one. */
export const unguardError = (cell: string): string => cell.replace(new RegExp(`^'(?='*${ERROR})`), '');
