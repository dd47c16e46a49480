import { diceIn } from './notation';

/** A merged cell's first and last row and column, counted from 0. */
export interface Merge {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/**
 * Copies each merged cell's text into the cells that it covers, as for one range beside three troops. It spreads
 * sideways only in a troop's row, so that a title or a heading over several columns stays one cell. Rows and columns
 * that hold nothing of their own stay empty.
 */
export function fillMerges(rows: string[][], merges: Merge[]): void {
  const usedColumns = new Set(rows.flatMap((cells) => cells.flatMap((cell, column) => (cell ? [column] : []))));
  const isUsed = rows.map((cells) => cells.some(Boolean));
  const isTroop = rows.map((cells) => diceIn(cells) > 0 && cells.filter(Boolean).length > 2);
  for (const { top, left, bottom, right } of merges) {
    const text = rows[top]?.[left];
    if (!text) continue;
    for (const [offset, cells] of rows.slice(top, bottom + 1).entries()) {
      if (!isUsed[top + offset]) continue;
      const last = isTroop[top + offset] ? Math.min(right, cells.length - 1) : left;
      for (let column = left; column <= last; column++) if (usedColumns.has(column)) cells[column] = text;
    }
  }
}
