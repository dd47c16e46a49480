<script lang="ts">
  import { unitTag } from '#shared/battle/factions';
  import type { BattleView } from '#shared/battle/views';
  import { factions } from '../../../ui/factions.svelte';
  import SideBadge from '../../../ui/SideBadge.svelte';

  let { view, ids, onpick }: { view: BattleView; ids: readonly string[]; onpick?: (id: string) => void } = $props();

  const MOST = 12;
  const figures = $derived(view.scene.figures.filter(({ id }) => ids.includes(id)));
</script>

<span class="badges">
  {#each figures.slice(0, MOST) as { id, side, number, name } (id)}
    {#if onpick}
      <button title={name} aria-label="{unitTag(factions[side], number)}, {name}" onclick={() => onpick(id)}>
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
