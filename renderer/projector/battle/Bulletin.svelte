<script lang="ts">
  // What a scenario rule or the dice tray has just brought about. It gives way to a unit in the referee's hand.
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import type { BattlePublicView } from '#shared/battle/views';
  import { showing } from '../showing.svelte';

  let { view }: { view: BattlePublicView } = $props();
</script>

{#if view.bulletin && !view.result && !showing.held}
  {const { title, announcement, results } = $derived(view.bulletin)}
  <section role="status" data-covers data-testid="tv-bulletin">
    <Megaphone size="1.8rem" />
    <div>
      {#if announcement && title}<p class="kicker" dir="auto">{title}</p>{/if}
      {#if announcement || title}<h2 dir="auto">{announcement || title}</h2>{/if}
      {#if results}<p class="results">{results}</p>{/if}
    </div>
  </section>
{/if}

<style>
  section {
    position: absolute;
    z-index: 1;
    display: flex;
    width: fit-content;
    max-width: min(34rem, 100% - 4rem);
    align-items: center;
    gap: 0.7rem;
    margin: 0 auto;
    padding: 0.45rem 0.9rem 0.55rem;
    border-radius: 0.7rem;
    animation: rise var(--move) var(--ease);
    background: var(--paper);
    box-shadow: 0 0.2rem 1rem #000a;
    color: var(--ink);
    inset: auto 0.8rem calc(1.9rem + var(--caption, 0rem));
  }
  section > :global(svg) {
    flex: none;
  }
  div {
    min-width: 0;
  }
  h2,
  p {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }
  h2 {
    font: 1.5rem / 1.15 var(--font-display);
  }
  p {
    font-weight: 600;
    line-height: 1.2;
  }
  .kicker {
    font-weight: 800;
    -webkit-line-clamp: 1;
    line-clamp: 1;
  }
  @keyframes rise {
    from {
      translate: 0 1rem;
    }
  }
</style>
