import { fillMerges, type Merge } from '#shared/troops/merges';
import { grouped } from '#shared/words';
import { Unreadable } from '../findings';
import { LIMITS } from '../limits';
import { checkExtent, type Grid } from './grid';

export interface Worksheet {
  name: string;
  hidden: boolean;
  grid: Grid;
}

/** The rows may have gaps, and so may their cells. */
export function gridOf(rows: (readonly (string | undefined)[] | undefined)[], merges: Merge[]): Grid {
  const width = rows.reduce((most, cells) => Math.max(most, cells?.length ?? 0), 0);
  const grid = Array.from(rows, (cells) => (cells ? Array.from({ length: width }, (_, at) => cells[at] ?? '') : []));
  fillMerges(grid, merges);
  return grid;
}

export function checkSheetCount(sheets: number): void {
  if (sheets > LIMITS.sheets) throw new Unreadable(`It has more than the limit of ${LIMITS.sheets} sheets.`);
}

/** Refuses a workbook that is past a limit, before its cells are made: a tiny file can describe millions. */
export class WorkbookSize {
  #sheets = 0;
  #earlierCells = 0;
  #rows = 0;
  #columns = 0;

  startSheet(): void {
    checkSheetCount(++this.#sheets);
    this.#earlierCells += this.#rows * this.#columns;
    this.#rows = this.#columns = 0;
  }

  /** A filled cell, counted from 1. */
  reach(row: number, column: number): void {
    checkExtent(row, column);
    this.#rows = Math.max(this.#rows, row);
    this.#columns = Math.max(this.#columns, column);
    if (this.#earlierCells + this.#rows * this.#columns > LIMITS.workbookCells) {
      throw new Unreadable(`Its sheets span more than the limit of ${grouped(LIMITS.workbookCells)} cells.`);
    }
  }
}

export const hasPassword = (): Unreadable => new Unreadable('It has a password. Save a copy without one.');
