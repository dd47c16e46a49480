<script lang="ts">
  import { isTakenOut } from '#shared/scuffle/terms';
  import type { ScufflePublicView } from '#shared/scuffle/views';
  import HeroCard from './HeroCard.svelte';
  import { shortlist } from './shortlist';

  let { view }: { view: ScufflePublicView } = $props();

  const ROOMY = 3;
  const IN_A_ROW = 4;

  const { shown, more } = $derived(
    shortlist(view.heroes, 2 * IN_A_ROW, (hero) => (hero.up ? 2 : hero.done || isTakenOut(hero) ? 0 : 1)),
  );
  const places = $derived(shown.length + Math.min(more, 1));
  const columns = $derived(places > IN_A_ROW ? Math.ceil(places / 2) : places);
  const small = $derived(places > ROOMY || view.markers !== null);
  const lucky = $derived.by(() => {
    const latest = view.attempt?.result ? view.attempt : view.previous;
    return latest?.result?.success ? latest.hero : null;
  });
</script>

<ol style:--columns={columns}>
  {#each shown as hero (hero.id)}
    <HeroCard
      {hero}
      {small}
      cheering={hero.id === lucky}
      tally={view.ending?.recap.heroes.find(({ id }) => id === hero.id)}
    />
  {/each}
  {#if more > 0}<li class="more toon-card">+{more} more</li>{/if}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 19.5rem));
    gap: 0.7rem;
    justify-content: center;
  }
  .more {
    place-self: center;
    padding: 0.5rem 1rem;
    font-size: 1.5rem;
  }
</style>
