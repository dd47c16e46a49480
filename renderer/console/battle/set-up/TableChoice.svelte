<script lang="ts">
  import type { ScenarioSummary } from '#shared/battle/choices';
  import Thumbnail from '../../../board/Thumbnail.svelte';

  interface Props {
    offers: ScenarioSummary[];
    chosen: ScenarioSummary | undefined;
    onchoose: (offer: ScenarioSummary) => void;
  }

  let { offers, chosen, onchoose }: Props = $props();

  const headingOf = ({ origin, rules }: ScenarioSummary): string =>
    ({ library: 'Your scenarios', published: rules.name, ours: 'Three more, of our own' })[origin];

  const headings = $derived([...new Set(offers.map(headingOf))]);
</script>

<div class="scrolls groups">
  {#each headings as heading (heading)}
    <section class="stack">
      <h2 class="display">{heading}</h2>
      <div class="offers">
        {#each offers.filter((offer) => headingOf(offer) === heading) as table (table.reference)}
          <button
            class="button offer-card"
            aria-pressed={table === chosen}
            title={table.name}
            onclick={() => onchoose(table)}
            {@attach (card) => void (table === chosen && card.scrollIntoView({ block: 'nearest' }))}
          >
            <span class="picture"><Thumbnail scene={table.scene} /></span>
            <bdi class="two-lines">{table.name}</bdi>
          </button>
        {/each}
      </div>
    </section>
  {/each}
</div>

<style>
  .groups {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: var(--space-4) var(--space-5);
    padding: var(--space-4) var(--space-5);
  }
  section {
    max-width: 100%;
  }
  .offers {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .offer-card {
    width: 12.4em;
    flex-direction: column;
    justify-content: start;
    padding: var(--space-2);
    border-radius: var(--radius-card);
  }
  .offer-card[aria-pressed='false'] {
    background: var(--card);
  }
  .picture {
    width: 100%;
    aspect-ratio: 1;
  }
</style>
