// hucre reads the values of an xls file, but neither its number formats nor which sheets are hidden. Those are taken
// from the file's records here, which [MS-XLS] describes.
import CFB from 'cfb';
import { readXls } from 'hucre';
import type { Merge } from '#shared/troops/merges';
import { excelGrid, type CellDetails } from './excel-sheet';
import { hasPassword, WorkbookSize, type Worksheet } from './sheet';

const RECORD = { begin: 0x809, end: 0xa, password: 0x2f, sheet: 0x85, format: 0x41e, style: 0xe0, merges: 0xe5 };
const CELL = { formula: 0x6, number: 0x203, shortNumber: 0x27e, sharedText: 0xfd, text: 0x204, error: 0x205 };
const CELL_RECORDS = new Set(Object.values(CELL));
const ROW_OF_NUMBERS = 0xbd;

/** The records of the workbook or sheet that begins at an offset, without those of the charts in it. */
function* recordsFrom(stream: Buffer, offset: number): Generator<{ type: number; data: Buffer }> {
  let depth = 0;
  let at = offset;
  do {
    const type = stream.readUInt16LE(at);
    const end = at + 4 + stream.readUInt16LE(at + 2);
    if (type === RECORD.begin) depth++;
    else if (type === RECORD.end) depth--;
    else if (depth === 1) yield { type, data: stream.subarray(at + 4, end) };
    at = end;
  } while (depth > 0);
}

/** Where each sheet begins, and the number format of each cell style. */
function readIndex(stream: Buffer) {
  const sheets: { offset: number; hidden: boolean }[] = [];
  const formats = new Map<number, string>();
  const styles: number[] = [];
  for (const { type, data } of recordsFrom(stream, 0)) {
    if (type === RECORD.password) throw hasPassword();
    if (type === RECORD.sheet) sheets.push({ offset: data.readUInt32LE(0), hidden: (data.readUInt8(4) & 3) !== 0 });
    if (type === RECORD.style) styles.push(data.readUInt16LE(2));
    if (type === RECORD.format) {
      formats.set(data.readUInt16LE(0), data.toString(data.readUInt8(4) & 1 ? 'utf16le' : 'latin1', 5));
    }
  }
  return { sheets, formats: styles.map((format) => formats.get(format)) };
}

function readLayout(stream: Buffer, offset: number, formats: (string | undefined)[], size: WorkbookSize) {
  const cells = new Map<string, CellDetails>();
  const merges: Merge[] = [];
  size.startSheet();
  for (const { type, data } of recordsFrom(stream, offset)) {
    const word = (at: number): number => data.readUInt16LE(at);
    const addCell = (column: number, style: number, isFormula = false): void => {
      size.reach(word(0) + 1, column + 1);
      cells.set(`${word(0)},${column}`, { format: formats[style], isFormula });
    };
    const givesEmptyText = type === CELL.formula && word(12) === 0xffff && data.readUInt8(6) === 3;
    if (CELL_RECORDS.has(type) && !givesEmptyText) addCell(word(2), word(4), type === CELL.formula);
    if (type === ROW_OF_NUMBERS) {
      for (let at = 4; at + 6 < data.length; at += 6) addCell(word(2) + (at - 4) / 6, word(at));
    }
    if (type === RECORD.merges) {
      for (let at = 2; at + 8 <= data.length; at += 8) {
        merges.push({ top: word(at), bottom: word(at + 2), left: word(at + 4), right: word(at + 6) });
      }
    }
  }
  return { cells, merges };
}

export async function readXlsSheets(bytes: Uint8Array): Promise<Worksheet[]> {
  const container = CFB.read(Buffer.from(bytes), { type: 'buffer' });
  // An xlsx file with a password comes in the same container.
  if (CFB.find(container, 'EncryptedPackage')) throw hasPassword();
  const stream = Buffer.from(CFB.find(container, '/Workbook')?.content ?? []);
  const index = readIndex(stream);
  const size = new WorkbookSize();
  const layouts = index.sheets.map(({ offset, hidden }) => {
    return { hidden, ...readLayout(stream, offset, index.formats, size) };
  });
  const { sheets } = await readXls(bytes);
  return sheets.map((sheet, at) => {
    const { hidden = false, merges = [], cells } = layouts[at] ?? {};
    return { name: sheet.name, hidden, grid: excelGrid(sheet, merges, (place) => cells?.get(place)) };
  });
}
