<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import type { BattleTableView } from '#shared/battle/views';
  import { involvedIn } from './turn';

  let { view }: { view: BattleTableView } = $props();

  /** It keeps to the edge of the table that is further from the units that it speaks of. */
  const low = $derived.by(() => {
    const { figures, table } = view.scene;
    const involved = new Set(involvedIn(view.action));
    const downs = figures.filter(({ id }) => involved.has(id)).map(({ at }) => at[1]);
    return Math.min(...downs) <= table.height - Math.max(...downs);
  });
</script>

{#if view.reason && !view.result}
  <p class={{ low }} data-testid="tv-reason"><Bot size="1.3rem" /><span dir="auto">{view.reason}</span></p>
{/if}

<style>
  p {
    position: absolute;
    display: flex;
    width: fit-content;
    align-items: center;
    gap: 0.4rem;
    margin: 0 auto;
    padding: 0.2rem 0.7rem;
    border-radius: 0.6rem;
    background: var(--paper);
    color: var(--ink);
    font-weight: 800;
    inset: 0.4rem 0.8rem auto;
    line-height: 1.2;
  }
  .low {
    inset: auto 0.8rem 0.5rem;
  }
  p :global(svg) {
    flex: none;
  }
</style>
