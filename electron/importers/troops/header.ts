import { list } from '#shared/words';
import { columnLetters, quoted, type Finding } from '../findings';
import type { Grid } from '../tables/grid';
import { fieldCalled, isOurHeading, labelOf, TROOP_FIELDS, type Field } from '#shared/troops/fields';
import { splitUnit } from '#shared/troops/lengths';
import { diceIn } from '#shared/troops/notation';

export interface Column {
  /** Counted from 1. */
  column: number;
  heading: string;
  /** Null where the column is not read. */
  field: Field | null;
  /** Centimetres to one of its figures, where the header names a unit. */
  unit?: number;
}

/** The referee's answers about columns, by heading, letter or number. Null leaves a column out. */
export type ColumnChoices = ReadonlyMap<string | number, Field | null>;

const NEEDED: Field[] = ['name', 'type', 'move', 'vsI', 'vsV', 'vsW', 'recovery'];

const cellsWithDice = (row: string[]): number => row.filter((cell) => cell && diceIn([cell]) > 0).length;
const headingsIn = (row: string[]): number =>
  new Set(row.filter(Boolean).flatMap((cell) => fieldCalled(cell) ?? [])).size;

/** Three attacks are enough, since the recovery die may be a bare number. */
export const isTroop = (row: string[]): boolean => diceIn(row) >= 4 || cellsWithDice(row) >= 3;
export const isHeader = (row: string[]): boolean => diceIn(row) < 2 && headingsIn(row) >= 3;

/** How much of a troop table shows in a row, once it has been split into cells. */
export const tableScore = (row: string[]): number => headingsIn(row) + cellsWithDice(row);

/** A header in two rows: "Event" stands over "Name", "Cards" and "Effect", and "Move" over nothing. */
function joinRows(upper: string[], lower: string[]): string[] {
  let group = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, index) => {
    const [above = '', below = ''] = [upper[index], lower[index]];
    group = above || group;
    if (!below) return above;
    return fieldCalled(`${group} ${below}`) ? `${group} ${below}` : below;
  });
}

/** The header's headings and the index of its last row. With no heading that we know, it is the row above the troops. */
export function findHeader(grid: Grid): { index: number; headings: string[] } | null {
  const known = grid.findIndex(isHeader);
  const above = grid.slice(0, Math.max(0, grid.findIndex(isTroop)));
  const index = known >= 0 ? known : above.findLastIndex((row) => row.filter(Boolean).length >= NEEDED.length);
  const [before = [], row, after = []] = [grid[index - 1], grid[index], grid[index + 1]];
  if (!row) return null;
  if (isHeader(after)) return { index: index + 1, headings: joinRows(row, after) };
  const grouped = before.filter(Boolean).length > 1 && !isTroop(before);
  const joined = grouped ? joinRows(before, row) : row;
  return { index, headings: headingsIn(joined) > headingsIn(row) ? joined : row };
}

/** For rows that were copied without their header: the columns of our own export. */
export function assumedHeader(grid: Grid): { index: number; headings: string[] } | null {
  const widths = grid.filter(isTroop).map((row) => row.findLastIndex(Boolean) + 1);
  if (widths.length === 0) return null;
  const ours = TROOP_FIELDS.filter((field) => field !== 'picture').map(labelOf);
  return { index: -1, headings: Array.from({ length: Math.max(...widths) }, (_, index) => ours[index] ?? '') };
}

export function columnsOf(headings: string[], choices: ColumnChoices): Column[] {
  const claims = headings.map((heading, index) => {
    const names = [heading.toLowerCase(), columnLetters(index + 1).toLowerCase()];
    const chosen = [...choices].find(([name]) =>
      typeof name === 'number' ? name === index + 1 : names.includes(name.toLowerCase()),
    );
    const field = chosen ? chosen[1] : (fieldCalled(heading) ?? null);
    return { heading, field, strength: chosen ? 2 : Number(field !== null && isOurHeading(heading, field)) };
  });
  return claims.map(({ heading, field, strength }, index) => {
    // Beside "Description", "Notes" is some other column. Of "Army" and "Race", the first is the faction.
    const isBeaten = claims.some(
      (rival, at) =>
        rival.field === field &&
        (rival.strength > strength || (field === 'faction' && rival.strength === strength && at < index)),
    );
    return { column: index + 1, heading, field: isBeaten ? null : field, unit: splitUnit(heading).unit };
  });
}

/** What stops the rows under these columns from being read. */
export function headerProblems(columns: Column[], row: number): Finding[] {
  const problems = columns.flatMap(({ column, heading, field }): Finding[] => {
    const first = columns.find((other) => other.field === field);
    if (!field || !first || first.column === column) return [];
    const rival = `column ${columnLetters(first.column)} (${quoted(first.heading)})`;
    const message = `This and ${rival} could both be ${labelOf(field)}. Rename one, or leave it out.`;
    return [{ kind: 'problem', message, place: { row, column, heading } }];
  });
  const missing = NEEDED.filter((field) => !columns.some((column) => column.field === field)).map(labelOf);
  if (missing.length === 0) return problems;
  const message = `The header has no column for ${list(missing, 'or')}. Add it, or say which column it is.`;
  return [...problems, { kind: 'problem', message, place: { row } }];
}
