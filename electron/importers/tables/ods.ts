// hucre's ods reader drops rows that are grouped or repeat in print, and gives neither hidden sheets nor most number
// formats. An ods file holds each cell's text as it is shown, so the cells are taken from its content.xml here.
import { Parser, type Handler } from 'htmlparser2';
import type { Merge } from '#shared/troops/merges';
import { isSpreadsheetError } from './formulas';
import { cleanCell } from './grid';
import { gridOf, WorkbookSize, type Worksheet } from './sheet';
import { NO_RESULT, numberText } from './workbook-cell';

type Attributes = Record<string, string | undefined>;

const SPACING: Attributes = { 'text:s': ' ', 'text:tab': '\t', 'text:line-break': '\n' };

const isCell = (tag: string): boolean => tag === 'table:table-cell' || tag === 'table:covered-table-cell';

/** Comments and drawings stand inside a cell, but are not its text. */
const isAside = (tag: string): boolean => tag === 'office:annotation' || tag.startsWith('draw:');

const countOf = (attribute?: string): number => Math.max(1, Math.floor(Number(attribute)) || 1);

function cellText(cell: Attributes, paragraphs: string[]): string {
  const shown = paragraphs.join('\n');
  if (cell['calcext:value-type'] === 'error') return isSpreadsheetError(shown) ? shown : NO_RESULT;
  const { 'office:value': value, 'office:date-value': date, 'office:value-type': type } = cell;
  if (date) return date.slice(0, 'yyyy-mm-dd'.length);
  if (value && type !== 'string') return numberText(Number(value), shown);
  if (cell['table:formula'] && !type && paragraphs.length === 0) return NO_RESULT;
  return cleanCell(shown || (cell['office:string-value'] ?? ''));
}

class ContentReader implements Partial<Handler> {
  readonly sheets: Worksheet[] = [];
  readonly #size = new WorkbookSize();
  readonly #hiddenStyles = new Set<string | undefined>();
  #style?: string;
  #table: Attributes = {};
  #rows: (string[] | undefined)[] = [];
  #merges: Merge[] = [];
  #row = 0;
  #rowRepeats = 1;
  #column = 0;
  #cell: Attributes = {};
  #paragraphs: string[] = [];
  /** The paragraph that is being read. */
  #text: string | null = null;
  #asides = 0;

  onopentag(tag: string, attributes: Attributes): void {
    if (isAside(tag)) this.#asides++;
    if (this.#asides > 0) return;
    if (tag === 'style:style') this.#style = attributes['style:name'];
    else if (tag === 'style:table-properties') {
      if (attributes['table:display'] === 'false') this.#hiddenStyles.add(this.#style);
    } else if (tag === 'table:table') {
      this.#size.startSheet();
      [this.#table, this.#rows, this.#merges, this.#row] = [attributes, [], [], 0];
    } else if (tag === 'table:table-row') {
      [this.#rowRepeats, this.#column] = [countOf(attributes['table:number-rows-repeated']), 0];
    } else if (isCell(tag)) [this.#cell, this.#paragraphs] = [attributes, []];
    else if (tag === 'text:p') this.#text = '';
    else this.ontext(SPACING[tag]?.repeat(Math.min(countOf(attributes['text:c']), 100)) ?? '');
  }

  ontext(text: string): void {
    if (this.#text !== null && this.#asides === 0) this.#text += text;
  }

  onclosetag(tag: string): void {
    if (isAside(tag)) this.#asides--;
    if (this.#asides > 0) return;
    if (tag === 'text:p') {
      this.#paragraphs.push(this.#text ?? '');
      this.#text = null;
    } else if (isCell(tag)) this.#endCell(tag === 'table:table-cell');
    else if (tag === 'table:table-row') this.#row += this.#rowRepeats;
    else if (tag === 'table:table') {
      const { 'table:name': name = '', 'table:style-name': style } = this.#table;
      this.sheets.push({ name, hidden: this.#hiddenStyles.has(style), grid: gridOf(this.#rows, this.#merges) });
    }
  }

  #endCell(isShown: boolean): void {
    const [top, left] = [this.#row, this.#column];
    this.#column += countOf(this.#cell['table:number-columns-repeated']);
    const text = isShown ? cellText(this.#cell, this.#paragraphs) : '';
    if (!text) return;
    this.#size.reach(top + this.#rowRepeats, this.#column);
    for (let row = top; row < top + this.#rowRepeats; row++) {
      for (let column = left; column < this.#column; column++) (this.#rows[row] ??= [])[column] = text;
    }
    const bottom = top + countOf(this.#cell['table:number-rows-spanned']) - 1;
    const right = left + countOf(this.#cell['table:number-columns-spanned']) - 1;
    if (bottom > top || right > left) this.#merges.push({ top, left, bottom, right });
  }
}

export function readOdsSheets(content: string): Worksheet[] {
  const reader = new ContentReader();
  new Parser(reader, { xmlMode: true }).end(content);
  return reader.sheets;
}
