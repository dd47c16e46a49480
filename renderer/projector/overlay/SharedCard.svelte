<script lang="ts">
  import { showing } from '../showing.svelte';
  import SharedOdds from './SharedOdds.svelte';
  import SharedProfile from './SharedProfile.svelte';

  const card = $derived(showing.overlay.find((mark) => mark.kind === 'profile' || mark.kind === 'odds'));
</script>

<!-- Over a force's list, so that the table and the dice stay in view. -->
{#if card}
  <section class={{ right: card.kind === 'profile' && card.side === 'blue' }} data-testid="tv-shared">
    {#if card.kind === 'profile'}<SharedProfile shared={card} />{:else}<SharedOdds shared={card} />{/if}
  </section>
{/if}

<style>
  section {
    position: absolute;
    bottom: 0.75rem;
    left: 0.75rem;
    display: grid;
    width: 13.5rem;
    max-height: calc(100% - 1.5rem);
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
    padding: 0.6rem;
    border: 0.1rem solid var(--go);
    border-radius: 0.75rem;
    overflow: hidden;
    background: var(--card);
    box-shadow: 0 0 0 0.4rem var(--bg);
    font-size: 0.9rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .right {
    right: 0.75rem;
    left: auto;
  }
  section :global(dl > div) {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.4rem;
  }
  section :global(dt) {
    color: var(--text-2);
  }
  section :global(dd) {
    flex: none;
    font: 1.25rem / 1.2 var(--font-display);
  }
  section :global(h2) {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    font: 1.3rem / 1.1 var(--font-display);
  }
</style>
