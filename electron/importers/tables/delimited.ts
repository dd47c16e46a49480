import Papa from 'papaparse';
import { Unreadable } from '../findings';
import { LIMITS } from '../limits';
import { checkExtent, cleanCell, type Grid } from './grid';
import { hideEscapedBars, isMarkdownTable, plainText } from './markdown';

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE = { characters: 50_000, rows: 100 };

function parse(text: string, delimiter: string, preview: number): Papa.ParseResult<string[]> {
  // Papa takes a quote for a quote only straight after the separator. Unbounded, the pattern can overflow the stack.
  const edge = `[\\${delimiter}\\n]`;
  const padded = new RegExp(`(^|${edge}) *("[^"]*(?:""[^"]*){0,1000}") *(?=${edge}|$)`, 'g');
  const options = { delimiter, preview, newline: '\n' } as const;
  const parsed = Papa.parse<string[]>(text.replace(padded, '$1$2'), options);
  // Text copied from a web page quotes nothing, so a quotation mark in it is only a character.
  const literal = parsed.errors.length > 0 && (delimiter === '\t' || delimiter === '|');
  return literal ? Papa.parse<string[]>(text, { ...options, fastMode: true }) : parsed;
}

/** A spreadsheet saves rows of bare separators as far down as it was ever formatted; they count towards no limit. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',;|\t\n '.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

/**
 * Splits text into cells. Counting separators is misled by titles and decimal commas, so unless a `sep=` line names
 * one, the separator is the one that gives a row the highest `scoreRow`.
 */
export function splitTable(written: string, scoreRow: (row: string[]) => number): Grid {
  const lines = written.replace(/^\ufeff/, '').replace(/\r\r\n|\r\n?/g, '\n');
  const declared = /^"?sep=([,;\t|:~^ ])"?[,;\t]*(?=\n)/i.exec(lines);
  const text = withoutEmptyEnd(lines.slice(declared?.[0].length));
  const scored = SEPARATORS.map((separator) => {
    const { data } = parse(text.slice(0, SAMPLE.characters), separator, SAMPLE.rows);
    return { separator, score: Math.max(...data.map((row) => scoreRow(row.map(cleanCell)))) };
  });
  const separator = declared?.[1] ?? scored.reduce((best, next) => (next.score > best.score ? next : best)).separator;

  const isMarkdown = separator === '|' && isMarkdownTable(text.slice(0, SAMPLE.characters));
  const { data, errors } = parse(isMarkdown ? hideEscapedBars(text) : text, separator, LIMITS.rows + 1);
  const [error] = errors;
  if (error) {
    throw new Unreadable('A cell opens with a quotation mark and does not end with one. Close it, or take it out.', {
      row: (error.row ?? 0) + 1,
    });
  }
  return data.map((row, index) => {
    checkExtent(index + 1, row.findLastIndex((cell) => cell.trim() !== '') + 1);
    return row.slice(0, LIMITS.columns).map((cell) => cleanCell(isMarkdown ? plainText(cell) : cell));
  });
}
