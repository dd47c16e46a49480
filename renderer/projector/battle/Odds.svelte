<script lang="ts">
  import type { AttackOdds } from '#shared/battle/views';
  import { percent } from '#shared/words';
  import Facts from '../../ui/Facts.svelte';

  let { odds }: { odds: AttackOdds } = $props();

  const facts = $derived([
    ['Average damage', odds.average.toFixed(1)],
    ['Doubles', percent(odds.doubles)],
    ['Crippled', percent(odds.crippled)],
    ['Destroyed', percent(odds.destroyed)],
  ]);
</script>

<div class="odds" data-testid="tv-odds"><Facts {facts} /></div>

<style>
  .odds {
    padding: 0.3rem 0.6rem;
    border-radius: 0.75rem;
    background: var(--card);
    line-height: 1.15;
  }
  div :global(dl > div) {
    display: flex;
    justify-content: space-between;
    gap: 0.4rem;
  }
  div :global(dt) {
    color: var(--text-2);
  }
  div :global(dd) {
    font-weight: 800;
  }
</style>
