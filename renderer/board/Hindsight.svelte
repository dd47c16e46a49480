<script lang="ts">
  import { SIDES } from '#shared/battle/terms';
  import type { Hindsight } from '#shared/battle/views';
  import { factions } from '../ui/factions.svelte';
  import Board from './Board.svelte';

  let { hindsight, badge }: { hindsight: Hindsight; badge: number } = $props();
</script>

<div class="hindsight" data-testid="hindsight">
  <section class="truth">
    <h2>The truth</h2>
    <div><Board scene={hindsight.truth} {badge} /></div>
  </section>
  {#each SIDES as side (side)}
    <section>
      <h2 style:color="var(--{side}-text)">What {factions[side].name} believed</h2>
      <div><Board scene={hindsight[side]} badge={badge * 0.75} /></div>
    </section>
  {/each}
</div>

<style>
  .hindsight {
    display: grid;
    height: 100%;
    grid-template: repeat(2, minmax(0, 1fr)) / minmax(0, 5fr) minmax(0, 3fr);
    gap: 0.3em 0.6em;
  }
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  section > div {
    position: relative;
  }
  .truth {
    grid-row: span 2;
  }
  h2 {
    overflow: hidden;
    font: 1.2em / 1.4 var(--font-display);
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
