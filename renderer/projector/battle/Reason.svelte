<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import { SIDE_NAMES } from '#shared/battle/terms';
  import type { BattlePublicView } from '#shared/battle/views';
  import { goesLow } from './reason-edge';
  import { involvedIn } from './turn';

  let { view }: { view: BattlePublicView } = $props();

  const standing = $derived(view.scene.figures.filter(({ status }) => status === 'on-table'));
  const low = $derived(goesLow(standing, involvedIn(view.action), view.scene.table.height));
</script>

{#if view.reason && !view.result}
  <p class={{ low }}>
    <Bot size="1.3rem" />
    <span>{SIDE_NAMES[view.reason.side]}: <span dir="auto" data-testid="tv-reason">{view.reason.why}</span></span>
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
