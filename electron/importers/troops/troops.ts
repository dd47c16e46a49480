import { TYPE_NAMES, UNIT_TYPES } from '#shared/battle/terms';
import type { Field } from '#shared/troops/fields';
import { splitUnit } from '#shared/troops/lengths';
import { count, list } from '#shared/words';
import { isProblem, quoted, Unreadable, type Finding } from '../findings';
import type { Grid } from '../tables/grid';
import { Cells } from './cells';
import { groupingOf, type GroupedRow, type Grouping } from './groups';
import {
  assumedHeader,
  columnsOf,
  findHeader,
  headerProblems,
  isHeader,
  isTroop,
  type Column,
  type ColumnChoices,
} from './header';
import { readProfile, USUAL_BASE, type WrittenProfile } from './profile';

interface ImportedTroop {
  row: number;
  profile: WrittenProfile;
  /** Those that its table has a column for. */
  fields: Field[];
  /** Its faction or section, if the table has several. */
  group?: string;
}

export interface TroopImport {
  kind: 'troops';
  /** How the header was understood, so that the referee can be asked about it. */
  columns: Column[];
  /** The start of the first filled cell in each column. */
  samples: string[];
  /** The rows that could be read. */
  troops: ImportedTroop[];
  groupedBy?: Grouping['by'];
  findings: Finding[];
  /** Where a workbook has more than one. */
  sheets?: { names: string[]; chosen: string };
  /** Where it had to be guessed. */
  encoding?: string;
}

export interface TableChoices {
  columns?: ColumnChoices;
  /** For a preview, in which the referee can correct what is assumed. */
  headerOptional?: boolean;
}

/** Blank, or only a rule or a code fence as Markdown draws them. */
const isEmpty = (cells: string[]): boolean => cells.every((cell) => /^([-–—=:+ ]*|```\w*)$/.test(cell));

const isUnits = (cells: string[]): boolean => cells.every((cell) => /^[-([]?$/.test(splitUnit(cell).rest));

/** A section's title, a footnote or a total. */
function isRemark(cells: string[]): boolean {
  const filled = cells.filter(Boolean);
  const labelled = filled.some((cell) => /^((grand |sub)?totals?|sum|average):?$/i.test(cell));
  return !isTroop(cells) && (filled.length === 1 || labelled || /^#\s/.test(filled[0] ?? ''));
}

function columnFindings(columns: Column[], row: number, below: Grid): Finding[] {
  const unknown = columns.flatMap(({ column, heading, field }): Finding[] => {
    if (field || !(heading || below.some((cells) => cells[column - 1] && isTroop(cells)))) return [];
    const message = 'This column is not matched to a field of a troop, so it is left out.';
    return [{ kind: 'unknown-column', message, place: { row, column, heading } }];
  });
  if (columns.some(({ field }) => field === 'base')) return unknown;
  const bases = list(UNIT_TYPES.map((type) => `${TYPE_NAMES[type]} ${USUAL_BASE[type]}`));
  return [...unknown, { kind: 'assumed', message: `There is no Base column, so bases are: ${bases}.`, place: { row } }];
}

/** A row that should be a troop, with the header that it is under. */
interface TroopRow extends GroupedRow {
  row: number;
  cells: string[];
  columns: Column[];
}

function addTroop({ troops, findings }: TroopImport, { row, cells, columns }: TroopRow, group?: string): void {
  const stray = cells.findIndex((cell, index) => index >= columns.length && cell);
  if (stray >= 0) {
    const message = `${quoted(cells[stray] ?? '')} lies beyond the last heading. Put quotes around any cell that holds the separator.`;
    findings.push({ kind: 'problem', message, place: { row, column: stray + 1 } });
    return;
  }
  const read = new Cells(cells, row, columns);
  const profile = readProfile(read);
  findings.push(...read.findings);
  if (!profile) return;
  const namesake = troops.find((troop) => troop.profile.name === profile.name && troop.group === group);
  if (!namesake) {
    troops.push({ row, profile, group, fields: columns.flatMap(({ field }) => field ?? []) });
  } else if (JSON.stringify(namesake.profile) === JSON.stringify(profile)) {
    findings.push({
      kind: 'left-out',
      message: `This repeats row ${namesake.row}, so it is left out.`,
      place: { row },
    });
  } else {
    const { column, heading } = columns.find(({ field }) => field === 'name') ?? {};
    const message = `${quoted(profile.name)} is also the name in row ${namesake.row}. Rename one.`;
    findings.push({ kind: 'problem', message, place: { row, column, heading } });
  }
}

/** In the order of the rows. An assumption that holds for many rows is stated once. */
function summarised(findings: Finding[]): Finding[] {
  const times = new Map<string, number>();
  const firsts = findings.filter(({ kind, message }) => {
    if (kind !== 'assumed') return true;
    times.set(message, (times.get(message) ?? 0) + 1);
    return times.get(message) === 1;
  });
  return firsts
    .map((finding) => {
      const more = (times.get(finding.message) ?? 1) - 1;
      return more > 0 ? { ...finding, message: `${finding.message} The same in ${count(more, 'more row')}.` } : finding;
    })
    .sort((a, b) => (a.place?.row ?? 0) - (b.place?.row ?? 0));
}

/** The text of a row that has only one cell. */
function titleIn(cells: string[]): string | undefined {
  const filled = cells.filter(Boolean);
  return filled.length === 1 && !isTroop(cells) ? filled[0] : undefined;
}

export function readTroops(grid: Grid, { columns: choices = new Map(), headerOptional }: TableChoices): TroopImport {
  if (grid.every(isEmpty)) throw new Unreadable('It is empty.');
  const header = findHeader(grid) ?? (headerOptional ? assumedHeader(grid) : null);
  if (!header) {
    throw new Unreadable(
      'No header was found. A table needs a row of headings (Name, Type, Move, vs I, vs V, vs W, Recovery), with commas, semicolons, tabs or bars between the cells.',
    );
  }
  let columns = columnsOf(header.headings, choices);
  const rows = grid.filter(isTroop);
  const samples = columns.map((_, at) => rows.find((cells) => cells[at])?.[at]?.slice(0, 80) ?? '');
  const result: TroopImport = { kind: 'troops', columns, samples, troops: [], findings: [] };
  const { troops, findings } = result;
  if (header.index < 0) {
    findings.push({ kind: 'assumed', message: 'There is no header, so the columns are taken in our own order.' });
  }

  /** False if the rows below cannot be read. */
  const checkHeader = (row: number): boolean => {
    const problems = headerProblems(columns, row);
    findings.push(...columnFindings(columns, row, grid.slice(row)), ...problems);
    return problems.length === 0;
  };
  if (!checkHeader(header.index + 1)) return result;

  // The header may be in two rows, and is repeated whole.
  let latest = grid
    .slice(Math.max(0, header.index - 1), header.index + 1)
    .filter((cells) => !isTroop(cells))
    .map(String);
  const troopRows: TroopRow[] = [];
  const remarks = new Map<number, string>();
  let section: TroopRow['section'];
  for (const [index, cells] of grid.entries()) {
    const row = index + 1;
    const title = titleIn(cells);
    if (title && !isEmpty(cells) && !isUnits(cells)) section = { title, row };
    // Sorting a sheet can leave troops above their header.
    if (isEmpty(cells) || (index <= header.index && !isTroop(cells)) || latest.includes(String(cells))) continue;
    if (isHeader(cells)) {
      [columns, latest] = [columnsOf(cells, choices), [String(cells)]];
      if (!checkHeader(row)) break;
    } else if (isUnits(cells)) {
      columns = columns.map((column, at) => ({ ...column, unit: splitUnit(cells[at] ?? '').unit ?? column.unit }));
    } else if (isRemark(cells)) {
      remarks.set(row, cells.filter(Boolean).join(' '));
    } else {
      const faction = cells[columns.findIndex(({ field }) => field === 'faction')];
      troopRows.push({ row, cells, columns, faction, section });
    }
  }

  const grouping = groupingOf(troopRows);
  for (const [at, troopRow] of troopRows.entries()) addTroop(result, troopRow, grouping?.names[at]);
  const titleRows = new Set(grouping?.by === 'section' ? troopRows.map((each) => each.section?.row) : []);
  for (const [row, text] of remarks) {
    findings.push(
      titleRows.has(row)
        ? { kind: 'assumed', message: `${quoted(text)} is the title of a section.`, place: { row } }
        : { kind: 'left-out', message: `${quoted(text)} is not a troop, so it is left out.`, place: { row } },
    );
  }
  if (troops.length === 0 && !findings.some(isProblem)) {
    findings.push({ kind: 'problem', message: 'There are no troops under the header.' });
  }
  return { ...result, groupedBy: grouping?.by, findings: summarised(findings) };
}
