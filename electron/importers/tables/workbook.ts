import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import readXlsx from 'read-excel-file/universal';
import { textOf } from '#shared/json';
import { Unreadable } from '../findings';
import { figure, LIMITS, MB } from '../limits';
import { checkExtent, cleanCell, type Grid } from './grid';

const LAST_EXCEL_ROW = 2 ** 20;

export interface Sheet {
  name: string;
  grid: Grid;
}

/** The XML files of the workbook. read-excel-file would unpack any amount, and would not notice damage. */
async function unpack(bytes: Uint8Array): Promise<Map<string, string>> {
  const zip = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false, checkCrc32: true });
  const tooLarge = new Unreadable(`It unpacks to more than the limit of ${LIMITS.unpackedBytes / MB} MB.`);
  const parts = new Map<string, string>();
  let room = LIMITS.unpackedBytes;
  let seen = 0;
  for await (const entry of zip.getEntriesGenerator()) {
    if (++seen > LIMITS.workbookParts) {
      throw new Unreadable(`It holds more than the limit of ${figure(LIMITS.workbookParts)} parts.`);
    }
    if (entry.directory || !/\.(xml|rels)$/.test(entry.filename)) continue;
    const chunks: Uint8Array[] = [];
    // Counted as it arrives, since the declared size may be false.
    const write = (chunk: Uint8Array): void => {
      room -= chunk.length;
      if (room < 0) throw tooLarge;
      chunks.push(chunk);
    };
    if (entry.uncompressedSize > room) throw tooLarge;
    await entry.getData(new WritableStream({ write }));
    parts.set(entry.filename, textOf(Buffer.concat(chunks)));
  }
  return parts;
}

const columnNumber = (letters: string): number =>
  Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);

/** read-excel-file fills in every cell up to the furthest, so one stray far cell would take all the memory. */
function checkSheet(xml: string): void {
  for (const [tag, kind, letters = '', row] of xml.matchAll(
    /<(?:\w+:)?(c|row)\s[^<>]*?\br=["']([A-Z]*)(\d+)[^<>]*>/g,
  )) {
    const filled = kind === 'c' && !tag.endsWith('/>');
    if (filled || Number(row) > LAST_EXCEL_ROW) checkExtent(Number(row), columnNumber(letters));
  }
}

/** read-excel-file gives `#REF!`, or a formula saved without its result, as an empty cell, which would pass for "none". */
const withErrorsAsText = (xml: string): string =>
  xml
    .replace(/(<(?:\w+:)?c\s[^<>]*?\bt=["'])e(?=["'])/g, '$1str')
    .replace(
      /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>#CALC!</v></c>',
    );

async function repack(parts: Map<string, string>): Promise<ArrayBuffer> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, level: 0 });
  for (const [path, xml] of parts) await zip.add(path, new Uint8ArrayReader(Buffer.from(withErrorsAsText(xml))));
  return new Uint8Array(await zip.close()).buffer;
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toLocaleDateString('sv', { timeZone: 'UTC' });
  // A spreadsheet shows 15 digits, and keeps the rounding error of a formula beyond them.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  return typeof cell === 'string' || typeof cell === 'boolean' ? cleanCell(String(cell)) : '';
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = await unpack(bytes);
    const index = parts.get('xl/workbook.xml');
    if (!index) throw new Unreadable('It is a zip file, but not an xlsx workbook. Save the table as xlsx or CSV.');
    if ((index.match(/<(\w+:)?sheet\s/g)?.length ?? 0) > LIMITS.sheets) {
      throw new Unreadable(`It has more than the limit of ${LIMITS.sheets} sheets.`);
    }
    for (const xml of parts.values()) if (xml.includes('sheetData')) checkSheet(xml);
    // A tab that is a chart comes with no data, whatever the library's types say.
    const sheets: { sheet: string; data?: unknown[][] }[] = await readXlsx(await repack(parts));
    return sheets.map(({ sheet, data = [] }) => ({ name: sheet, grid: data.map((row) => row.map(cellText)) }));
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable('The workbook is damaged or cut short. Save it again, as xlsx or CSV.');
  }
}
