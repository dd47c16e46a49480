// Grid references, by which players say where they mean. No rule depends on them.
import { clamp } from '../clamp';
import { TOLERANCE, type Box, type Point, type Pose } from '../geometry/points';

/** Squares run from the table's north-west corner, so those of the last column and row may be cut short. */
export interface Grid {
  width: number;
  height: number;
  /** The side of a square, in centimetres. */
  side: number;
  columns: number;
  rows: number;
}

/** Both count from 0. */
export interface Square {
  column: number;
  row: number;
}

/** Few enough to read from across a room, and for one letter to name a column. */
const MOST_ACROSS = 18;
const FIRST_LETTER = 'A'.charCodeAt(0);

/** The least of 1, 2, 5, 10, 20, 50 and so on that is no shorter than a length. */
export function roundLength(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
}

export function gridOf({ width, height }: { width: number; height: number }): Grid {
  const side = roundLength(Math.max(width, height) / MOST_ACROSS);
  const across = (length: number): number => Math.max(1, Math.ceil((length - TOLERANCE) / side));
  return { width, height, side, columns: across(width), rows: across(height) };
}

const columnName = (column: number): string => String.fromCharCode(FIRST_LETTER + column);
const rowName = (row: number): string => String(row + 1);

/** "F7". */
export const referenceOf = ({ column, row }: Square): string => columnName(column) + rowName(row);

/** The square of a letter and a number, whether or not the table has it. */
export const squareNamed = (letter: string, number: number): Square => ({
  column: letter.toUpperCase().charCodeAt(0) - FIRST_LETTER,
  row: number - 1,
});

export const hasSquare = ({ columns, rows }: Grid, { column, row }: Square): boolean =>
  column >= 0 && column < columns && row >= 0 && row < rows;

export const lastSquare = ({ columns, rows }: Grid): Square => ({ column: columns - 1, row: rows - 1 });

/** The square that a point is in, or the nearest if it is off the table. */
const squareAt = ({ side, columns, rows }: Grid, at: Point | Pose): Square => ({
  column: clamp(Math.floor(at[0] / side), 0, columns - 1),
  row: clamp(Math.floor(at[1] / side), 0, rows - 1),
});

export const squareBox = ({ side, width, height }: Grid, { column, row }: Square): Box => ({
  left: column * side,
  top: row * side,
  right: Math.min(width, (column + 1) * side),
  bottom: Math.min(height, (row + 1) * side),
});

export const referenceAt = (table: { width: number; height: number }, at: Point | Pose): string =>
  referenceOf(squareAt(gridOf(table), at));

/** A column or a row, and the centimetres that it spans. */
export interface Band {
  name: string;
  from: number;
  to: number;
}

export function bandsOf({ side, width, height, columns, rows }: Grid): { columns: Band[]; rows: Band[] } {
  const bands = (length: number, end: number, name: (index: number) => string): Band[] =>
    Array.from({ length }, (_, index) => ({
      name: name(index),
      from: index * side,
      to: Math.min(end, (index + 1) * side),
    }));
  return { columns: bands(columns, width, columnName), rows: bands(rows, height, rowName) };
}
