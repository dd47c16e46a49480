<script lang="ts">
  import { LOOK_NAMES } from '#shared/battle/terrain/kinds';
  import { TABLE_SIDE } from '#shared/battle/terrain/limits';
  import { LOOKS, type Look } from '#shared/battle/terms';
  import { shownUnit } from '#shared/shown-lengths';
  import LengthField from './LengthField.svelte';
  import type { TableOwner } from './terrain-editor.svelte';

  let { owner }: { owner: TableOwner } = $props();

  const { width, height, look = 'dust', picture } = $derived(owner.table);
  const disabled = $derived(picture !== undefined);
</script>

<section class="card stack" aria-label="Table">
  <div class="row-of">
    <span class="muted name">Table</span>
    <LengthField
      label="Table width"
      value={width}
      {...TABLE_SIDE}
      {disabled}
      onchange={(to) => owner.change({ width: to })}
    />
    ×
    <LengthField
      label="Table depth"
      value={height}
      {...TABLE_SIDE}
      {disabled}
      onchange={(to) => owner.change({ height: to })}
    />
    <span class="muted">{shownUnit()}</span>
  </div>
  {#if disabled}
    <p class="small muted">The map image is the ground, and its scale sets the size.</p>
  {:else}
    <label class="row-of">
      <span class="muted name">Ground</span>
      <select
        class="field grow"
        value={look}
        onchange={({ currentTarget }) => owner.change({ look: currentTarget.value as Look })}
      >
        {#each LOOKS as each (each)}<option value={each}>{LOOK_NAMES[each]}</option>{/each}
      </select>
    </label>
  {/if}
</section>

<style>
  section {
    margin-top: auto;
    padding: 0.6em 0.7em;
  }
  .row-of {
    flex-wrap: wrap;
    gap: 6px;
  }
  .name {
    width: 3.5em;
  }
</style>
