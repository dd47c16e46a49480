<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Plus from '@lucide/svelte/icons/plus';
  import { keyLabel } from '../shell/keyboard';
  import { COLUMNS } from './columns';
  import type { OpenRoster } from './roster-library.svelte';
  import { RosterGrid } from './roster-grid.svelte';
  import TroopDetails from './TroopDetails.svelte';
  import TroopPickers from './TroopPickers.svelte';
  import TroopTable from './TroopTable.svelte';

  let { roster }: { roster: OpenRoster } = $props();

  const grid = $derived(new RosterGrid(roster));
  const hint = $derived(
    roster.isStarter
      ? 'These troops are our own, not the game author’s. Make a copy to change them, or import the published table.'
      : (COLUMNS[grid.column - 1]?.hint ?? 'Enter opens the pickers.'),
  );

  const add = () => grid.add();
</script>

{#if grid.troop}
  <TroopTable {grid} />
  <div class="row-of">
    {#if !roster.isStarter}<button class="button" onclick={add}>
        <Plus />Add a troop<kbd>{keyLabel('Ctrl+Enter')}</kbd>
      </button>{/if}
    {#if grid.fault}
      <p id="cell-hint" class="row-of grow refuse-text" role="alert"><Ban />{grid.fault}</p>
    {:else}
      <p id="cell-hint" class="grow small muted">{hint}</p>
    {/if}
  </div>
  <TroopDetails {grid} troop={grid.troop} />
  <TroopPickers {grid} />
{:else}
  <div class="stack grow empty">
    <p class="display">No troops yet</p>
    <p class="muted">
      Type them in, drop a spreadsheet’s file here, or copy a table from anywhere and press {keyLabel('Ctrl+V')}.
    </p>
    <button class="button main" onclick={add}><Plus />Add a troop</button>
  </div>
{/if}

<style>
  .empty {
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    border: 1px dashed var(--edge);
    border-radius: var(--radius-card);
    text-align: center;
  }
</style>
