import { formatValue, type CellValue, type Sheet as ExcelSheet } from 'hucre';
import type { Merge } from '#shared/troops/merges';
import { cleanCell, type Grid } from './grid';
import { gridOf } from './sheet';
import { NO_RESULT, numberText } from './workbook-cell';

/** What is known of a cell besides its value. */
export interface CellDetails {
  format?: string;
  isFormula?: boolean;
}

/** hucre shows the word itself where it stands beside a unit, as in General" cm". */
const withoutGeneral = (format: string): string => format.replace(/general/gi, '0');

function cellText(value: CellValue, { format = '', isFormula }: CellDetails = {}): string {
  if (value === null) return isFormula ? NO_RESULT : '';
  if (value instanceof Date) return value.toLocaleDateString('sv', { timeZone: 'UTC' });
  if (typeof value === 'number') return numberText(value, formatValue(value, withoutGeneral(format)));
  return cleanCell(formatValue(value, format));
}

/** The text of a sheet that hucre has read. `detailsAt` takes "row,column", counted from 0. */
export const excelGrid = (
  { rows }: ExcelSheet,
  merges: Merge[],
  detailsAt: (place: string) => CellDetails | undefined,
): Grid =>
  gridOf(
    Array.from(rows, (cells: CellValue[] | undefined, row) =>
      cells?.map((value, column) => cellText(value, detailsAt(`${row},${column}`))),
    ),
    merges,
  );
