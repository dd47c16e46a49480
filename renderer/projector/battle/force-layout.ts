// Nothing in a force's list is ever set smaller. With less room it says less, or says it of several units at once.
import { clamp } from '#shared/clamp';
import type { Extent } from '#shared/tv/true-scale';

/** The name, the damage track and the figures; the same without the track; that on one line; or the name alone. */
type RowStyle = 'full' | 'brief' | 'wide' | 'name';

export interface ForceLayout {
  /** What a row stands for. Under each of `listed` are its troop's units, one by one. */
  by: 'unit' | 'listed' | 'troop' | 'type';
  style: RowStyle;
  columns: number;
  /** The width before the name, for the models and the badge. It is in rems, as are all lengths here. */
  indent: number;
  nameWidth: number;
  /** The size of a name that does not fit on one line. */
  leastName: number;
}

/** The least size of a row, and the least that it has before and after the name. */
const ROWS: Record<RowStyle, Extent & { indent: number; after: number }> = {
  full: { width: 10.4, height: 2.62, indent: 2.5, after: 0.3 },
  brief: { width: 9.6, height: 2, indent: 1.9, after: 0.3 },
  wide: { width: 16, height: 1.2, indent: 1.45, after: 8.5 },
  name: { width: 8, height: 1.25, indent: 2.7, after: 2.3 },
};
const TYPE_ICON = 1.15;
const COUNT = 1.9;
const SMALL_MODELS = 1.4;
const LINE = 0.9;
const CHIP = { width: 3.45, height: 1.3 };
/** Models take what is left by a name of two words at its usual size. */
const WORDS_WIDTH = 8.3;
const WIDEST_MODELS = 4.6;

export const NAME_SIZES = { usual: 1, least: 0.875 };

const CHOICES: [ForceLayout['by'], RowStyle][] = [
  ['unit', 'full'],
  ['unit', 'brief'],
  ['unit', 'wide'],
  ['listed', 'brief'],
  ['unit', 'name'],
  ['troop', 'full'],
  ['troop', 'brief'],
  ['troop', 'wide'],
  ['troop', 'name'],
  ['type', 'full'],
];

const sum = (lengths: number[]): number => lengths.reduce((total, length) => total + length, 0);

function emsOfLetter(letter: string): number {
  if (letter > '\u2e80') return 1;
  if (letter > '\u024f' || /[A-Zmw]/.test(letter)) return 0.66;
  return /[ fijlrt]/.test(letter) ? 0.3 : 0.5;
}

/** About how wide a name is in the display face, in ems. Measuring it would force a layout. */
export const emsOf = (name: string): number => sum(Array.from(name, emsOfLetter));

function widthsIn(by: ForceLayout['by'], style: RowStyle, width: number): Pick<ForceLayout, 'indent' | 'nameWidth'> {
  const row = ROWS[style];
  const isTall = style === 'full' || style === 'brief';
  // A group has a count in place of a badge, and nothing after its name but its figures.
  const [least, after] =
    by === 'unit'
      ? [row.indent, row.after]
      : [style === 'name' ? COUNT + SMALL_MODELS : COUNT, style === 'wide' ? row.after : 0.3];
  const indent = isTall ? clamp(width - WORDS_WIDTH, least, WIDEST_MODELS) : least;
  return { indent, nameWidth: width - indent - after - (style === 'name' && by === 'unit' ? 0 : TYPE_ICON) };
}

/** The most telling way to list a force. `troops` has the name of each kind of unit, and how many there are. */
export function forceLayout(
  troops: readonly { name: string; count: number }[],
  room: Extent,
  leastName = NAME_SIZES.least,
): ForceLayout {
  const rowsBy = {
    unit: troops.flatMap(({ name, count }) => Array.from({ length: count }, () => ({ name, count: 0 }))),
    listed: troops,
    troop: troops.map(({ name }) => ({ name, count: 0 })),
    type: Array.from({ length: 3 }, () => ({ name: '', count: 0 })),
  };
  for (const [by, style] of CHOICES) {
    for (let columns = 1; columns * ROWS[style].width <= room.width; columns++) {
      const width = room.width / columns;
      const { indent, nameWidth } = widthsIn(by, style, width);
      const heights = rowsBy[by].map(({ name, count }) => {
        const lines = Math.max(1, Math.ceil((emsOf(name) * leastName) / nameWidth));
        return (
          ROWS[style].height + (lines - 1) * LINE + Math.ceil(count / Math.floor(width / CHIP.width)) * CHIP.height
        );
      });
      const ranks = heights.flatMap((_, at) =>
        at % columns === 0 ? [Math.max(...heights.slice(at, at + columns))] : [],
      );
      if (sum(ranks) <= room.height) return { by, style, columns, indent, nameWidth, leastName };
    }
  }
  return { by: 'type', style: 'name', columns: 1, leastName, ...widthsIn('type', 'name', room.width) };
}
