<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import PenTool from '@lucide/svelte/icons/pen-tool';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import LengthField from './LengthField.svelte';
  import Palette from './Palette.svelte';
  import TableForm from './TableForm.svelte';
  import type { TerrainTools } from './terrain-tools.svelte';

  let { tools }: { tools: TerrainTools } = $props();

  const MOST_SEED = 99_999;
  const { bench } = $derived(tools);
  const bare = $derived(bench.table.terrain.length + bench.table.walls.length === 0);
  let seed = $state<number | null>(null);

  function scatter(chosen = 1 + Math.floor(Math.random() * MOST_SEED)): void {
    seed = Math.round(chosen);
    bench.scatter(seed);
  }
</script>

<Palette {bench} />
<button class="button" aria-pressed={bench.tool?.name === 'outline'} onclick={() => tools.toggle('outline')}>
  <PenTool />Draw your own outline<kbd>P</kbd>
</button>
<div class="row-of">
  <button
    class="button grow"
    title="Replaces the pieces with a layout that is the same for both sides"
    onclick={() => scatter()}
  >
    <Shuffle /><span class="one-line">Scatter terrain for me</span>
  </button>
  <button
    class="button square"
    aria-label="Clear the table"
    title="Clear the table"
    disabled={bare}
    onclick={() => bench.clear()}
  >
    <Eraser />
  </button>
</div>
{#if seed !== null && !bare}
  <div class="row-of seed" title="The same number gives the same terrain on the same table">
    <span class="muted">Layout number</span>
    <LengthField label="Layout number" value={seed} least={1} most={MOST_SEED} unit="" onchange={scatter} />
  </div>
{/if}
<TableForm site={bench.site} />

<style>
  .seed {
    flex-wrap: wrap;
  }
</style>
