<script lang="ts">
  import type { Profile } from '#shared/battle/model';
  import { dryRun } from '../shell/half-typed';
  import { namesOf } from '../shell/keyboard';
  import { DOUBLES, type Column } from './columns';
  import type { RosterGrid } from './roster-grid.svelte';

  interface Props {
    grid: RosterGrid;
    troop: Profile;
    column: Column;
    row: number;
    place: number;
    tabindex: number;
  }

  let { grid, troop, column, row, place, tabindex }: Props = $props();

  /** The mean of 2d12A, which fills the bar. */
  const HIGH_AVERAGE = 13;

  let typed = $state<string | null>(null);
  const read = $derived(typed === null ? null : column.read(typed, troop, grid.troops));
  const average = $derived(read?.ok === false ? undefined : column.average?.({ ...troop, ...read?.value }));

  $effect(() => {
    const changes = read?.ok && read.value;
    if (changes) return dryRun(() => grid.edit(row, changes));
  });

  /** False if what was typed cannot be read. */
  function commit(): boolean {
    if (read?.ok === false) {
      grid.fault = typed?.trim() ? `“${typed}” ${read.error}.` : `${column.label} cannot be empty.`;
      return false;
    }
    // Inches are shown rounded, so typing what is there must not change the length.
    if (read && typed !== column.show(troop)) grid.edit(row, read.value);
    typed = null;
    return true;
  }

  function leave(): void {
    // Another window has been brought up, perhaps to look the figure up, and the typing goes on afterwards.
    if (!commit() && document.hasFocus()) {
      grid.fault = `${grid.fault ?? ''} The cell is as it was.`;
      typed = null;
    }
  }

  /** While a cell is being typed in, it keeps the keys that the table would act on. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (typed === null || event.isComposing) return;
    const { key, currentTarget: field } = event;
    const [name] = namesOf(event);
    if (key === 'Escape' || /^ctrl\+(shift\+)?z$/.test(name)) {
      field.value = column.show(troop);
      field.select();
      [typed, grid.fault] = [null, null];
    } else if (key === 'ArrowLeft' || key === 'ArrowRight' || key === 'Backspace') {
      return event.stopPropagation();
    } else if (!(/^(Enter|Tab|ArrowUp|ArrowDown)$/.test(key) || /^ctrl\+(d|y|delete)$/.test(name)) || commit()) {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<input
  class={{ note: column === DOUBLES && typed === null && troop.doubles?.kind === 'note' }}
  data-cell="{row}:{place}"
  aria-label="{column.label} of {troop.name}"
  aria-invalid={read?.ok === false && grid.fault !== null}
  aria-describedby="cell-hint"
  title={column.width ? undefined : column.show(troop)}
  placeholder={column.blank}
  maxlength={column === DOUBLES ? 20_000 : 200}
  dir="auto"
  readonly={grid.roster.isStarter}
  {tabindex}
  value={typed ?? column.show(troop)}
  onfocus={({ currentTarget }) => {
    grid.select(row, place);
    if (typed === null) currentTarget.select();
  }}
  oninput={({ currentTarget }) => ([typed, grid.fault] = [currentTarget.value, null])}
  onblur={leave}
  {onkeydown}
/>
{#if column.average}
  <span class="average small" title="Average damage" style:--share={Math.min(1, (average ?? 0) / HIGH_AVERAGE)}>
    {average?.toFixed(1) ?? '?'}
  </span>
{/if}

<style>
  input {
    width: 100%;
    min-width: 0;
    height: 100%;
    padding: 0 0.45em;
    border: 0;
    border-radius: var(--radius-chip);
    background: none;
    cursor: cell;
    text-overflow: ellipsis;
  }
  input:focus {
    outline-color: var(--go);
    background: var(--bg);
    cursor: text;
  }
  input[aria-invalid='true'] {
    outline: 2px dashed var(--refuse);
  }
  .note {
    color: var(--text-2);
    font-style: italic;
  }
  .average {
    width: 2.3em;
    flex: none;
    margin-right: 0.7em;
    padding-bottom: 3px;
    background:
      linear-gradient(var(--damage-temporary) 0 0) 0 100% / calc(var(--share) * 100%) 3px no-repeat,
      linear-gradient(var(--groove) 0 0) 0 100% / 100% 3px no-repeat;
    color: var(--text-2);
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
