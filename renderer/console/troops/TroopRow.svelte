<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Profile } from '#shared/battle/model';
  import Miniature from '../../ui/Miniature.svelte';
  import { under } from '../shell/anchor';
  import { COLUMNS, DOUBLES } from './columns';
  import { EVENT_CELL, type Picker, type RosterGrid } from './roster-grid.svelte';
  import TroopCell from './TroopCell.svelte';

  let { grid, troop, row }: { grid: RosterGrid; troop: Profile; row: number } = $props();

  const DRAGGED = 'application/x-troop';
  const editable = $derived(!grid.roster.isStarter);
  const current = $derived(grid.row === row);
  const tabindex = $derived(current ? 0 : -1);
  let hovered = $state(false);

  const open = (what: Picker, column: number) => (event: { currentTarget: HTMLElement }) => {
    grid.select(row, column);
    if (editable) grid.picking = { what, at: under(event) };
  };

  function dragOver(event: DragEvent): void {
    hovered = event.dataTransfer?.types.includes(DRAGGED) ?? false;
    if (hovered) event.preventDefault();
  }

  function drop(): void {
    if (hovered) void grid.moveTo(row);
    hovered = false;
  }
</script>

<tr
  class={{ current, above: hovered && row < grid.row, below: hovered && row > grid.row }}
  ondragover={dragOver}
  ondragleave={() => (hovered = false)}
  ondrop={drop}
>
  <td
    class="number small muted"
    title={editable ? 'Drag to reorder' : undefined}
    draggable={editable}
    onpointerdown={() => grid.select(row)}
    ondragstart={({ dataTransfer }) => dataTransfer?.setData(DRAGGED, troop.name)}
  >
    {row + 1}
  </td>
  <td>
    <button
      class="figure"
      data-cell="{row}:0"
      aria-label="Figure of {troop.name}"
      {tabindex}
      onfocus={() => grid.select(row, 0)}
      onclick={open('figure', 0)}
    >
      <Miniature {troop} />
    </button>
  </td>
  {#each COLUMNS as column, index (column)}
    <td class={{ name: index === 0, ruled: column.average ?? COLUMNS[index - 1]?.average }}>
      <div>
        <TroopCell {grid} {troop} {column} {row} place={index + 1} {tabindex} />
        {#if column === DOUBLES && editable}
          <button
            class="more"
            aria-label="Pick the doubles effect of {troop.name}"
            tabindex="-1"
            onclick={open('doubles', index + 1)}
          >
            <ChevronDown />
          </button>
        {/if}
      </div>
    </td>
  {/each}
  <td>
    <button
      class="event row-of"
      data-cell="{row}:{EVENT_CELL}"
      aria-label="Event of {troop.name}: {troop.event?.name ?? 'none'}"
      {tabindex}
      onfocus={() => grid.select(row, EVENT_CELL)}
      onclick={open('event', EVENT_CELL)}
    >
      <span class={['grow one-line', { muted: !troop.event }]}>{troop.event?.name ?? '–'}</span>
      {#if editable}<span class="more"><ChevronDown /></span>{/if}
    </button>
  </td>
</tr>

<style>
  td {
    height: 2.45em;
    padding: 1px 0;
    border-bottom: 1px solid var(--line);
  }
  td > * {
    /* A long roster has thousands of fields, and only those in view are laid out. */
    content-visibility: auto;
    display: flex;
    width: 100%;
    height: 100%;
    align-items: center;
  }
  tr:hover {
    background: var(--panel);
  }
  tr.current {
    background: var(--card);
  }
  .above td {
    box-shadow: inset 0 2px var(--go);
  }
  .below td {
    box-shadow: inset 0 -2px var(--go);
  }
  .number {
    text-align: center;
  }
  [draggable='true'] {
    cursor: grab;
  }
  .current .number {
    color: var(--go);
    font-weight: 800;
  }
  .ruled {
    border-left: 1px solid var(--line);
  }
  .name {
    font-weight: 600;
  }
  .figure {
    padding: 0 0.2em;
  }
  .event {
    gap: 0;
    padding-left: 0.45em;
    text-align: left;
  }
  button:focus-visible {
    border-radius: var(--radius-chip);
    outline-color: var(--go);
  }
  .more {
    display: none;
    width: 24px;
    height: 24px;
    flex: none;
    place-items: center;
    color: var(--text-2);
  }
  :is(tr:hover, .current) .more {
    display: grid;
  }
</style>
