<script lang="ts">
  // Why the computer acted. Like the headline, it gives way to a unit in the referee's hand.
  import Bot from '@lucide/svelte/icons/bot';
  import type { BattlePublicView } from '#shared/battle/views';
  import { factions } from '../../ui/factions.svelte';
  import { showing } from '../showing.svelte';
  import { captionIsLow } from './turn';

  let { view }: { view: BattlePublicView } = $props();
</script>

{#if view.reason && !view.result && !showing.held}
  <p class={{ low: captionIsLow(view) }} data-covers>
    <Bot size="1.1rem" />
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
    padding: 0.12rem 0.6rem;
    border-radius: 0.6rem;
    background: color-mix(in srgb, var(--bg) 88%, transparent);
    color: var(--text);
    font-size: 0.875rem;
    font-weight: 600;
    inset: calc(1.9rem + var(--caption, 0rem)) 2rem auto;
    line-height: 1.2;
    text-wrap: balance;
  }
  .low {
    inset: auto 2rem calc(1.9rem + var(--caption, 0rem));
  }
  p :global(svg) {
    flex: none;
  }
</style>
