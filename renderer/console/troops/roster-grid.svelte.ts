import { tick } from 'svelte';
import type { Profile } from '#shared/battle/model';
import type { Anchor } from '../shell/anchor';
import { COLUMNS } from './columns';
import { inserted, moved, NEW_TROOP } from './roster-edits';
import type { OpenRoster } from './roster-library.svelte';

/** The figure comes before the typed columns, and the event after them. */
const NAME_CELL = 1;
export const EVENT_CELL = COLUMNS.length + 1;

export type Picker = 'figure' | 'doubles' | 'event';

/** A roster as a table: the cell that the referee is in, and what can be done to its row. */
export class RosterGrid {
  column = $state(NAME_CELL);
  /** Why the last thing typed was not taken. */
  fault = $state<string | null>(null);
  picking = $state.raw<{ what: Picker; at: Anchor } | null>(null);
  element: HTMLElement | undefined;
  #row = $state(0);

  constructor(readonly roster: OpenRoster) {}

  get troops(): Profile[] {
    return this.roster.value.profiles;
  }

  /** Undo can take rows away from under the cursor. */
  get row(): number {
    return Math.min(this.#row, this.troops.length - 1);
  }

  get troop(): Profile | undefined {
    return this.troops[this.row];
  }

  select(row: number, column = this.column): void {
    this.#row = row;
    this.column = column;
  }

  focus(row = this.row, column = this.column): void {
    const cell = this.element?.querySelector<HTMLElement>(`[data-cell="${row}:${column}"]`);
    cell?.focus();
    if (cell instanceof HTMLInputElement) cell.select();
  }

  edit(row: number, changes: Partial<Profile>, gesture?: string): void {
    const troop = this.troops[row];
    if (!troop || JSON.stringify({ ...troop, ...changes }) === JSON.stringify(troop)) return;
    this.#keep(this.troops.with(row, { ...troop, ...changes }), gesture);
  }

  editAll(changes: Partial<Profile>): void {
    this.#keep(this.troops.map((troop) => ({ ...troop, ...changes })));
  }

  add(): Promise<void> {
    return this.#rearrange(inserted(this.troops, this.troops.length, NEW_TROOP), this.troops.length, NAME_CELL);
  }

  async duplicate(): Promise<void> {
    if (this.troop) await this.#rearrange(inserted(this.troops, this.row + 1, this.troop), this.row + 1, NAME_CELL);
  }

  remove(): Promise<void> {
    return this.#rearrange(this.troops.toSpliced(this.row, 1), Math.max(0, this.row));
  }

  async moveTo(to: number): Promise<void> {
    if (to !== this.row && this.troops[to]) await this.#rearrange(moved(this.troops, this.row, to), to);
  }

  async #rearrange(troops: Profile[], row: number, column = this.column): Promise<void> {
    if (this.roster.isStarter) return;
    this.#keep(troops);
    this.select(row, column);
    await tick();
    this.focus();
  }

  #keep(profiles: Profile[], gesture?: string): void {
    if (this.roster.isStarter) return;
    this.fault = null;
    this.roster.change({ ...this.roster.value, profiles }, gesture);
  }
}
