<script lang="ts">
  import { isTakenOut } from '#shared/scuffle/terms';
  import type { ScufflePublicView } from '#shared/scuffle/views';
  import { pictureRems } from '../rem';
  import { crewLayout } from './crew-layout';
  import HeroCard from './HeroCard.svelte';
  import { shortlist } from './shortlist';

  let { view }: { view: ScufflePublicView } = $props();

  const { small, columns, places } = $derived(crewLayout(view.heroes.length, pictureRems(), view.markers !== null));
  const { shown, more } = $derived(
    shortlist(view.heroes, places, (hero) => (hero.up ? 2 : hero.done || isTakenOut(hero) ? 0 : 1)),
  );
  const lucky = $derived.by(() => {
    const latest = view.attempt?.result ? view.attempt : view.previous;
    return latest?.result?.success ? latest.hero : null;
  });
</script>

<!-- Names are fitted once, so they are set afresh when the cards change width. -->
{#key columns}
  <ol style:--columns={columns}>
    {#each shown as hero (hero.id)}
      <HeroCard
        {hero}
        {small}
        fought={view.scene === null}
        cheering={hero.id === lucky}
        tally={view.ending?.recap.heroes.find(({ id }) => id === hero.id)}
      />
    {/each}
    {#if more > 0}<li class="more toon-card">+{more} more</li>{/if}
  </ol>
{/key}

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem;
    justify-content: center;
    max-width: calc(var(--columns) * 20.2rem);
    margin: auto;
    --card-width: calc((100% + 0.7rem) / var(--columns) - 0.71rem);
  }
  .more {
    align-self: center;
    padding: 0.5rem 1rem;
    font-size: 1.5rem;
  }
</style>
