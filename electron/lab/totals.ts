import type { Table } from '#shared/battle/model';
import { forEachSide, SIDES } from '#shared/battle/terms';
import { clamp } from '#shared/clamp';
import {
  noCounts,
  totalOf,
  type Counts,
  type Figures,
  type GameLine,
  type Losses,
  type UnitFigures,
} from '#shared/lab/figures';
import { quantileOf } from '#shared/lab/statistics';
import type { PlayedGame } from './played-game';

/** Along the table's longer side. */
const LOSS_CELLS = 48;

const inOrder = (a: UnitFigures, b: UnitFigures): number =>
  SIDES.indexOf(a.side) - SIDES.indexOf(b.side) || a.number - b.number || (a.id + a.name < b.id + b.name ? -1 : 1);

/** Adds up one battle's simulated games as they come in, in any order. */
export class Totals {
  readonly #lines: GameLine[] = [];
  readonly #counts = noCounts();
  readonly #byFirst = forEachSide(noCounts);
  readonly #bySetUp: Counts[] = [];
  readonly #lengths: number[] = [];
  readonly #units = new Map<string, UnitFigures>();
  readonly #losses: Losses;
  readonly #rows: number;
  #unfinished = 0;

  constructor({ width, height }: Pick<Table, 'width' | 'height'>) {
    const cell = Math.max(width, height) / LOSS_CELLS;
    const across = (length: number): number => Math.min(LOSS_CELLS, Math.ceil(length / cell));
    const columns = across(width);
    this.#rows = across(height);
    this.#losses = { cell, columns, ...forEachSide(() => new Array<number>(columns * this.#rows).fill(0)) };
  }

  add({ index, setUp, outcome, turns, unfinished, first, units }: PlayedGame): void {
    this.#lines.push({ index, outcome, turns, first });
    this.#counts[outcome]++;
    if (first) this.#byFirst[first][outcome]++;
    while (this.#bySetUp.length < setUp) this.#bySetUp.push(noCounts());
    (this.#bySetUp[setUp] ??= noCounts())[outcome]++;
    if (unfinished) this.#unfinished++;
    while (this.#lengths.length <= turns) this.#lengths.push(0);
    this.#lengths[turns] = (this.#lengths[turns] ?? 0) + 1;
    for (const unit of units) this.#addUnit(unit);
  }

  get lines(): GameLine[] {
    return this.#lines.toSorted((a, b) => a.index - b.index);
  }

  get figures(): Figures {
    return structuredClone({
      games: totalOf(this.#counts),
      ...this.#counts,
      unfinished: this.#unfinished,
      medianTurns: quantileOf(this.#lengths, 0.5),
      lengths: this.#lengths,
      byFirst: this.#byFirst,
      bySetUp: this.#bySetUp,
      units: [...this.#units.values()].sort(inOrder),
      losses: this.#losses,
    });
  }

  #addUnit({ id, side, number, name, troop, status, at, dealt }: PlayedGame['units'][number]): void {
    const key = `${id} ${name}`;
    const sums = this.#units.get(key) ?? {
      id,
      side,
      number,
      name,
      troop,
      fielded: 0,
      dealt: 0,
      destroyed: 0,
      exited: 0,
    };
    this.#units.set(key, sums);
    sums.fielded++;
    sums.dealt += dealt;
    if (status === 'destroyed' || status === 'exited') sums[status]++;
    if (status !== 'destroyed') return;
    const { cell, columns, [side]: squares } = this.#losses;
    const within = (length: number, most: number): number => clamp(Math.floor(length / cell), 0, most - 1);
    const square = within(at[1], this.#rows) * columns + within(at[0], columns);
    squares[square] = (squares[square] ?? 0) + 1;
  }
}
