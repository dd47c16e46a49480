<script lang="ts">
  import { SIDE_NAMES } from '#shared/battle/terms';
  import type { BattleView } from '#shared/battle/views';
  import SideBadge from '../../../ui/SideBadge.svelte';

  let { view, ids, onpick }: { view: BattleView; ids: readonly string[]; onpick?: (id: string) => void } = $props();

  const MOST = 12;
  const figures = $derived(view.scene.figures.filter(({ id }) => ids.includes(id)));
</script>

<span class="badges">
  {#each figures.slice(0, MOST) as { id, side, number, name } (id)}
    {#if onpick}
      <button title={name} aria-label="{SIDE_NAMES[side]} {number || 'hidden'}, {name}" onclick={() => onpick(id)}>
        <SideBadge {side} {number} />
      </button>
    {:else}
      <SideBadge {side} {number} />
    {/if}
  {/each}
  {#if figures.length > MOST}<b>+{figures.length - MOST}</b>{/if}
</span>

<style>
  .badges {
    display: flex;
    min-height: 1.7em;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: var(--space-1);
  }
  button {
    display: flex;
  }
</style>
