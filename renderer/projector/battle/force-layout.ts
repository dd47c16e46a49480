import { clamp } from '#shared/clamp';

/** Heights in rems. Type never shrinks, so a list that is short of room says less about each unit. */
const FULL_ROW = { least: 2.25, most: 2.75 };
const COMPACT_ROW = { least: 1.45, most: 1.9 };
const CHIP = { least: 1.25, most: 1.7 };

const MOST_FULL_ROWS = 6;
const CHIP_COLUMNS = { least: 2, most: 5 };

export interface ForceLayout {
  /** On one line, a few units keep their names and more keep their damage tracks. */
  style: 'full' | 'named' | 'compact' | 'chip';
  columns: number;
  rowHeight: number;
  /** How many units are listed. If that is not all, one more cell is free to count the rest. */
  shown: number;
}

/** The most telling way to list `count` units in `height` rems. */
export function forceLayout(count: number, height: number): ForceLayout {
  const share = height / Math.max(1, count);
  if (count <= MOST_FULL_ROWS && share >= FULL_ROW.least) {
    return { style: 'full', columns: 1, rowHeight: Math.min(FULL_ROW.most, share), shown: count };
  }
  if (share >= COMPACT_ROW.least) {
    return {
      style: count <= MOST_FULL_ROWS ? 'named' : 'compact',
      columns: 1,
      rowHeight: Math.min(COMPACT_ROW.most, share),
      shown: count,
    };
  }
  const room = Math.max(1, Math.floor(height / CHIP.least));
  const columns = clamp(Math.ceil(count / room), CHIP_COLUMNS.least, CHIP_COLUMNS.most);
  const rows = Math.max(1, Math.min(room, Math.ceil(count / columns)));
  const cells = rows * columns;
  return {
    style: 'chip',
    columns,
    rowHeight: Math.min(CHIP.most, height / rows),
    shown: count <= cells ? count : cells - 1,
  };
}
