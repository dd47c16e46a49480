<script lang="ts">
  import { shortNight } from '../campaign/dates';
  import CarryActions from './CarryActions.svelte';
  import type { StandingArmies } from './standing-armies.svelte';
  import { outcomeWords } from './words';

  let { armies }: { armies: StandingArmies } = $props();

  const all = $derived(armies.view.carryOvers);
  const groups = $derived([
    { heading: 'Waiting for you', items: all.filter(({ status }) => status !== 'carried' && status !== 'uncounted') },
    { heading: 'Carried over', items: all.filter(({ status }) => status === 'carried') },
    { heading: 'Not counted', items: all.filter(({ status }) => status === 'uncounted') },
  ]);
</script>

{#each groups.filter(({ items }) => items.length > 0) as { heading, items } (heading)}
  <section class="stack" aria-label={heading}>
    <h2 class="caption">{heading}</h2>
    <ul class="stack">
      {#each items as item (item.game)}
        <li class="card stack" aria-label={item.title}>
          <b class="one-line" title={item.title}>{item.title}</b>
          <p class="small muted">{shortNight(item.at)} · {outcomeWords(item.outcome)}</p>
          <CarryActions {armies} {item} />
        </li>
      {/each}
    </ul>
  </section>
{:else}
  <p class="small muted">When a battle with standing units ends, its carry-over waits here until you review it.</p>
{/each}

<style>
  li {
    gap: var(--space-1);
  }
</style>
