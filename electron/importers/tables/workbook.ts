import { textOf } from '#shared/json';
import { Unreadable } from '../findings';
import { readOdsSheets } from './ods';
import { hasPassword, type Worksheet } from './sheet';
import { unpackXml } from './workbook-zip';
import { readXlsSheets } from './xls';
import { readXlsxSheets } from './xlsx';

async function readZipped(bytes: Uint8Array): Promise<Worksheet[]> {
  const parts = await unpackXml(bytes);
  if (parts.has('xl/workbook.xml')) return readXlsxSheets(parts);
  const partText = (path: string): string => textOf(parts.get(path) ?? new Uint8Array());
  if (partText('META-INF/manifest.xml').includes(':encryption-data')) throw hasPassword();
  const content = partText('content.xml');
  if (content.includes('<office:spreadsheet')) return readOdsSheets(content);
  throw new Unreadable('It is a zip file, but not a workbook that can be read. Save the table as xlsx, ods or CSV.');
}

/** The sheets of an xlsx, ods or xls file. */
export async function readWorkbook(bytes: Uint8Array, container: 'zip' | 'xls'): Promise<Worksheet[]> {
  try {
    return await (container === 'zip' ? readZipped(bytes) : readXlsSheets(bytes));
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable('It is damaged or cut short, or is not a workbook. Save it again, as xlsx, ods or CSV.');
  }
}
