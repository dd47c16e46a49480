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
  const { editor } = $derived(tools);
  const bare = $derived(editor.table.terrain.length + editor.table.walls.length === 0);
  let seed = $state<number | null>(null);

  function scatter(chosen = 1 + Math.floor(Math.random() * MOST_SEED)): void {
    seed = Math.round(chosen);
    editor.scatter(seed);
  }
</script>

<Palette {editor} />
<button class="button" aria-pressed={editor.tool?.name === 'outline'} onclick={() => tools.toggle('outline')}>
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
    onclick={() => editor.clear()}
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
<TableForm owner={editor.owner} />

<style>
  .seed {
    flex-wrap: wrap;
  }
</style>
