<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import type { BattlePublicView } from '#shared/battle/views';
  import { factions } from '../../ui/factions.svelte';
  import { captionIsLow } from './turn';

  let { view }: { view: BattlePublicView } = $props();
</script>

{#if view.reason && !view.result}
  <p class={{ low: captionIsLow(view) }} data-covers>
    <Bot size="1.3rem" />
    <span>{factions[view.reason.side].tag}: <span dir="auto" data-testid="tv-reason">{view.reason.why}</span></span>
  </p>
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
    inset: calc(1.9rem + var(--caption, 0rem)) 2rem auto;
    line-height: 1.2;
  }
  .low {
    inset: auto 2rem calc(1.9rem + var(--caption, 0rem));
  }
  p :global(svg) {
    flex: none;
  }
</style>
