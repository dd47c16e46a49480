<script lang="ts">
  import type { Figure } from '#shared/battle/views';
  import SideBadge from '../../ui/SideBadge.svelte';

  let { ids, figures }: { ids: readonly string[]; figures: Figure[] } = $props();

  /** The board marks every one of them. */
  const MOST = 12;

  const named = $derived(figures.filter(({ id }) => ids.includes(id)));
</script>

{#if named.length > MOST}
  <b>{named.length} units</b>
{:else}
  {#each named as { id, side, number } (id)}<span><SideBadge {side} {number} /></span>{/each}
{/if}

<style>
  span {
    --badge-size: 1.2em;
    margin-right: 0.15em;
  }
</style>
