<script lang="ts">
  import { SIDES } from '#shared/battle/terms';
  import { totalOf, type Figures } from '#shared/lab/figures';
  import { firstTurnOf } from '#shared/lab/verdict';
  import { percent } from '#shared/words';
  import { factions } from '../../../ui/factions.svelte';
  import { interval } from '../words';
  import OutcomeBar from './OutcomeBar.svelte';
  import Plot from './Plot.svelte';

  let { byFirst }: Pick<Figures, 'byFirst'> = $props();

  const { verdict, won } = $derived(firstTurnOf({ byFirst }, factions));
  const caption = $derived.by(() => {
    if (!won) return 'To measure it, add a change of who goes first';
    if (SIDES.every((side) => byFirst[side].draw === totalOf(byFirst[side]))) return 'No battle was decided';
    return `The first mover’s share of the wins: ${percent(won.share)} (${interval(won)})`;
  });
</script>

<Plot name="First turn" title={verdict} {caption}>
  <div class="rows">
    {#each SIDES as side (side)}
      <span>{factions[side].tag} first</span>
      {#if totalOf(byFirst[side]) > 0}
        <OutcomeBar counts={byFirst[side]} />
      {:else}
        <span class="muted">No such battle</span>
      {/if}
    {/each}
  </div>
</Plot>

<style>
  .rows {
    display: grid;
    flex: 1;
    align-content: center;
    align-items: center;
    gap: 6px var(--space-3);
    grid-auto-rows: 1.9em;
    grid-template-columns: auto minmax(0, 1fr);
  }
</style>
