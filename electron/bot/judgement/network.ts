// A small neural network. One layer reads each unit, with the same weights for all the units of a side, so that it
// serves armies of any size. A second reads the sums of that layer over each side, with the sides' own signs.
import { placeOfUnit, SIDE_SIGNS, UNIT_SIGNS, type Signs } from './signs';
import { MOST_UNITS } from './engagements';

/** The width of both layers. */
export const WIDTH = 24;
/** What each unit adds to its side's sums is scaled by this. */
export const POOLING = 0.4;

// The weights are rows of `WIDTH`, one for each input. These are the rows at which each block starts.
export const unitRows = (side: number): number => side * (UNIT_SIGNS + 1);
export const unitBias = (side: number): number => unitRows(side) + UNIT_SIGNS;
export const SUM_ROWS = unitRows(2);
export const SIDE_ROWS = SUM_ROWS + 2 * WIDTH;
export const TOP_BIAS = SIDE_ROWS + 2 * SIDE_SIGNS;
export const OUTPUT = TOP_BIAS + 1;
export const WEIGHT_COUNT = (OUTPUT + 1) * WIDTH;

/** Adds a multiple of one row to another. Nearly all of the network's time is spent here. */
export function addRow(to: Float64Array, toRow: number, from: Float64Array, fromRow: number, times: number): void {
  const end = (toRow + 1) * WIDTH;
  for (let at = toRow * WIDTH, source = fromRow * WIDTH; at < end; at += 4, source += 4) {
    to[at] = (to[at] ?? 0) + times * (from[source] ?? 0);
    to[at + 1] = (to[at + 1] ?? 0) + times * (from[source + 1] ?? 0);
    to[at + 2] = (to[at + 2] ?? 0) + times * (from[source + 2] ?? 0);
    to[at + 3] = (to[at + 3] ?? 0) + times * (from[source + 3] ?? 0);
  }
}

export class Network {
  /** The first layer, before it is cut off at 0: a row for each unit. */
  readonly units = new Float64Array(MOST_UNITS * WIDTH);
  /** A row for each side. */
  readonly sums = new Float64Array(2 * WIDTH);
  /** The second layer, before it is cut off at 0. */
  readonly top = new Float64Array(WIDTH);
  private readonly fromSides = new Float64Array(WIDTH);
  private readonly last = new Float32Array(placeOfUnit(MOST_UNITS));

  constructor(readonly weights: Float64Array) {}

  /** Begins on a new position. After that, only the signs that differ from the last ones are worked through. */
  start({ ours, theirs }: Signs): void {
    const { weights, units, fromSides } = this;
    this.last.fill(0);
    units.fill(0, 0, (ours + theirs) * WIDTH);
    for (let unit = 0; unit < ours + theirs; unit++) addRow(units, unit, weights, unitBias(unit < ours ? 0 : 1), 1);
    addRow(fromSides.fill(0), 0, weights, TOP_BIAS, 1);
  }

  /** The chance that the side that has just acted wins. */
  chance({ values, ours, theirs }: Signs): number {
    const { weights, units, sums, top, fromSides } = this;
    this.catchUp(values, 0, 2 * SIDE_SIGNS, fromSides, 0, SIDE_ROWS);
    sums.fill(0);
    for (let unit = 0; unit < ours + theirs; unit++) {
      const side = unit < ours ? 0 : 1;
      this.catchUp(values, placeOfUnit(unit), UNIT_SIGNS, units, unit, unitRows(side));
      for (let at = side * WIDTH, source = unit * WIDTH; source < (unit + 1) * WIDTH; at++, source++) {
        const value = units[source] ?? 0;
        // The same as cutting off at 0, without a branch that cannot be foreseen.
        sums[at] = (sums[at] ?? 0) + (POOLING / 2) * (value + Math.abs(value));
      }
    }
    top.set(fromSides);
    for (let at = 0; at < 2 * WIDTH; at++) if (sums[at] !== 0) addRow(top, 0, weights, SUM_ROWS + at, sums[at] ?? 0);
    let logOdds = 0;
    for (let at = 0; at < WIDTH; at++) logOdds += Math.max(0, top[at] ?? 0) * (weights[OUTPUT * WIDTH + at] ?? 0);
    return 1 / (1 + Math.exp(-logOdds));
  }

  private catchUp(
    values: Float32Array,
    first: number,
    count: number,
    to: Float64Array,
    row: number,
    rows: number,
  ): void {
    const { last, weights } = this;
    for (let sign = 0; sign < count; sign++) {
      const value = values[first + sign] ?? 0;
      const change = value - (last[first + sign] ?? 0);
      if (change === 0) continue;
      last[first + sign] = value;
      addRow(to, row, weights, rows + sign, change);
    }
  }
}
