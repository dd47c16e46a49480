import { DomUtils, parseDocument, Parser } from 'htmlparser2';
import { parseCellRef, rangeRef, readXlsx } from 'hucre';
import { textOf } from '#shared/json';
import { LIMITS } from '../limits';
import { excelGrid } from './excel-sheet';
import { checkSheetCount, WorkbookSize, type Worksheet } from './sheet';
import { repack } from './workbook-zip';

const withoutPrefix = (tag: string): string => tag.slice(tag.indexOf(':') + 1);

/** For each tab, whether it is a sheet of cells. hucre fails on a tab that is a chart. */
function worksheetTabs(parts: Map<string, Uint8Array>): boolean[] {
  const elements = (path: string, name: string): Record<string, string | undefined>[] => {
    const document = parseDocument(textOf(parts.get(path) ?? new Uint8Array()), { xmlMode: true });
    return DomUtils.findAll((element) => withoutPrefix(element.name) === name, document.children).map(
      ({ attribs }) => attribs,
    );
  };
  const relations = elements('xl/_rels/workbook.xml.rels', 'Relationship');
  const others = new Set(relations.filter(({ Type }) => !Type?.endsWith('/worksheet')).map(({ Id }) => Id));
  return elements('xl/workbook.xml', 'sheet').map((tab) => !others.has(tab['r:id'] ?? ''));
}

/** The range that holds every sheet's filled cells. hucre makes each cell up to the furthest, even an empty one. */
function rangeInUse(parts: Map<string, Uint8Array>): string {
  const size = new WorkbookSize();
  const last = { row: 0, col: 0 };
  let at = { row: -1, col: -1 };
  let open = '';
  let isInCell = false;
  const handlers = {
    onopentag(tag: string, { r }: Record<string, string | undefined>): void {
      open = withoutPrefix(tag);
      if (open === 'worksheet') {
        size.startSheet();
        at = { row: -1, col: -1 };
      }
      // A row or cell that does not state its place follows the one before.
      if (open === 'row') at = { row: r ? Number(r) - 1 : at.row + 1, col: -1 };
      if (open === 'c') at = r ? parseCellRef(r) : { ...at, col: at.col + 1 };
      isInCell ||= open === 'c';
    },
    ontext(text: string): void {
      if (!isInCell || text.trim() === '') return;
      // A formula that gives nothing is often filled down a whole column.
      if (open === 'f' && (at.row >= LIMITS.rows || at.col >= LIMITS.columns)) return;
      size.reach(at.row + 1, at.col + 1);
      last.row = Math.max(last.row, at.row);
      last.col = Math.max(last.col, at.col);
    },
    onclosetag(tag: string): void {
      if (withoutPrefix(tag) === 'c') isInCell = false;
    },
  };
  for (const part of parts.values()) {
    const xml = textOf(part);
    if (xml.includes('sheetData')) new Parser(handlers, { xmlMode: true }).end(xml);
  }
  return rangeRef(0, 0, last.row, last.col);
}

export async function readXlsxSheets(parts: Map<string, Uint8Array>): Promise<Worksheet[]> {
  const isWorksheet = worksheetTabs(parts);
  checkSheetCount(isWorksheet.length);
  const range = rangeInUse(parts);
  const { sheets } = await readXlsx(await repack(parts), {
    range,
    readStyles: true,
    sheets: (_, at) => isWorksheet[at] === true,
  });
  return sheets.map((sheet) => {
    const merges = (sheet.merges ?? []).map(({ startRow, startCol, endRow, endCol }) => {
      return { top: startRow, left: startCol, bottom: endRow, right: endCol };
    });
    const grid = excelGrid(sheet, merges, (place) => {
      const cell = sheet.cells?.get(place);
      return cell && { format: cell.style?.numFmt, isFormula: cell.formula !== undefined };
    });
    return { name: sheet.name, hidden: sheet.hidden === true || sheet.veryHidden === true, grid };
  });
}
