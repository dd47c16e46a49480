import type { Extent } from '#shared/tv/true-scale';

// Lengths are in rems.
const ROWS = [
  { style: 'full', least: 2.65, most: 3.3 },
  { style: 'brief', least: 2, most: 2.65 },
] as const;
const NARROWEST_ROW = 9;
const USUAL_FORCE = 6;
/** Any smaller, and it is better to leave the names out. */
const SMALLEST_ROWS = 0.8;
/** The headings of the figures, and a troop's line of them. */
const LINE = 1.05;
const CHIP = { width: 2.3, roomy: 3.7, height: 1.3 };
/** Any smaller, and it is better to leave the troops' figures out. */
const SMALLEST_WITH_FACTS = 0.75;

export interface ForceLayout {
  /** A row for each unit, with or without its damage track; chips under a line for each troop; or only chips. */
  style: 'full' | 'brief' | 'troops' | 'chips';
  columns: number;
  rowHeight: number;
  /** Below 1, everything is that much smaller, so that no unit is left out. */
  scale: number;
  /** A chip's tokens stand beside its damage, and not on its badge. */
  roomy: boolean;
}

function rowsIn(count: number, room: Extent, scale: number): ForceLayout | null {
  for (let columns = 1; columns === 1 || columns * NARROWEST_ROW <= room.width / scale; columns++) {
    const share = (room.height / scale - LINE) / Math.max(1, Math.ceil(count / columns));
    const row = ROWS.find(({ least }) => share >= least);
    if (row) return { style: row.style, columns, rowHeight: Math.min(row.most, share), scale, roomy: true };
  }
  return null;
}

function chipsIn(
  troops: readonly number[],
  room: Extent,
  style: 'troops' | 'chips',
  scale: number,
): ForceLayout | null {
  const height = room.height / scale - (style === 'troops' ? LINE * (troops.length + 1) : 0);
  for (const width of [CHIP.roomy, CHIP.width]) {
    const columns = Math.max(1, Math.floor(room.width / scale / width));
    const lines = troops.reduce((sum, units) => sum + Math.ceil(units / columns), 0);
    if (lines * CHIP.height <= height)
      return { style, columns, rowHeight: Math.min(1.7, height / lines), scale, roomy: width === CHIP.roomy };
  }
  return null;
}

/** The most telling way to list a force. `troops` counts its units of each kind. */
export function forceLayout(troops: readonly number[], room: Extent): ForceLayout {
  const count = troops.reduce((sum, units) => sum + units, 0);
  const inRows: ForceLayout[] = [];
  for (let percent = 100; percent >= 100 * SMALLEST_ROWS; percent -= 5) {
    const layout = rowsIn(count, room, percent / 100);
    if (layout) inRows.push(layout);
  }
  // A usual force shrinks a little for a panel that comes and goes, and keeps its models and tracks.
  const whole = count <= USUAL_FORCE ? inRows.find(({ style, columns }) => style === 'full' && columns === 1) : null;
  const rows = whole ?? inRows[0];
  if (rows) return rows;
  for (let percent = 100; percent >= 100 * SMALLEST_WITH_FACTS; percent -= 5) {
    const layout = chipsIn(troops, room, 'troops', percent / 100);
    if (layout) return layout;
  }
  for (let percent = 100; percent > 10; percent -= 5) {
    const layout = chipsIn([count], room, 'chips', percent / 100);
    if (layout) return layout;
  }
  return { style: 'chips', columns: Math.ceil(Math.sqrt(count)), rowHeight: CHIP.height, scale: 0.1, roomy: false };
}
