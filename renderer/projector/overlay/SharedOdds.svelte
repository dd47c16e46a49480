<script lang="ts">
  import type { Shared } from '#shared/overlay';
  import { percent } from '#shared/words';
  import Facts from '../../ui/Facts.svelte';

  let { shared }: { shared: Extract<Shared, { kind: 'odds' }> } = $props();

  const { dice, odds } = $derived(shared);
  const tallest = $derived(Math.max(...odds.damage.map(({ chance }) => chance)));
  const facts = $derived([
    ['Average damage', odds.average.toFixed(1)],
    ['Doubles', percent(odds.doubles)],
    ['Crippled', percent(odds.crippled)],
    ['Destroyed', percent(odds.destroyed)],
  ]);
</script>

<h2>Odds: {dice}</h2>
<div class="chart">
  {odds.damage[0]?.amount}
  {#each odds.damage as { amount, chance } (amount)}<i style:height="{(100 * chance) / tallest}%"></i>{/each}
  {odds.damage.at(-1)?.amount}
</div>
<Facts {facts} />

<style>
  .chart {
    display: flex;
    height: 3.4rem;
    align-items: end;
    gap: 0.08rem;
    font-weight: 800;
    white-space: nowrap;
  }
  i {
    flex: 1;
    border-radius: 0.1rem 0.1rem 0 0;
    background: var(--go);
  }
</style>
