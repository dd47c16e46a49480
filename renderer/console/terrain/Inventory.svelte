<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { featureName, wallCounts } from '#shared/battle/terrain/features';
  import type { TerrainEditor } from './terrain-editor.svelte';

  let { editor }: { editor: TerrainEditor } = $props();

  const { terrain, walls } = $derived(editor.table);
</script>

<section class="card stack" aria-label="On the table">
  <h3 class="caption">On the table</h3>
  {#if terrain.length + walls.length === 0}
    <p>Nothing yet. Drag terrain in from the left, draw your own, or have it scattered for you.</p>
  {/if}
  <div class="tokens">
    {#each terrain as piece (piece.id)}
      <button class="token" onclick={() => editor.select(piece.id)}>
        {#if piece.objective}<Flag aria-label="Objective" />{/if}<bdi>{featureName(piece)}</bdi>
      </button>
    {/each}
    {#if walls.length > 0}
      <button class="token" title="N steps through them" onclick={() => editor.select(walls[0]?.id ?? null)}>
        {wallCounts(walls).join(', ')}
      </button>
    {/if}
  </div>
</section>

<style>
  .tokens {
    max-height: 9em;
    overflow: hidden auto;
  }
  button:hover {
    filter: brightness(1.2);
  }
</style>
