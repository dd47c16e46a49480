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
    ({ library: 'Your scenarios', published: rules.name, ours: 'More, of our own' })[origin];

  const headings = $derived([...new Set(offers.map(headingOf))]);
</script>

<div class="groups">
  {#each headings as heading (heading)}
    <section class="stack">
      <h2 class="caption">{heading}</h2>
      <ul aria-label={heading}>
        {#each offers.filter((offer) => headingOf(offer) === heading) as offer (offer.reference)}
          {const isChosen = $derived(offer === chosen)}
          <li data-testid="scenario-card" aria-label={offer.name}>
            <button
              class="button"
              aria-pressed={isChosen}
              title={offer.name}
              onclick={() => onchoose(offer)}
              {@attach (card) => void (isChosen && card.scrollIntoView({ block: 'nearest' }))}
            >
              <span class="picture"><Thumbnail scene={offer.scene} /></span>
              <bdi class="two-lines">{offer.name}</bdi>
            </button>
          </li>
        {/each}
      </ul>
    </section>
  {/each}
</div>

<style>
  .groups,
  ul {
    display: flex;
    flex-wrap: wrap;
  }
  .groups {
    gap: var(--space-3) var(--space-5);
  }
  section {
    max-width: 100%;
    gap: var(--space-1);
  }
  ul {
    gap: var(--space-2);
  }
  li {
    display: flex;
  }
  .button {
    width: 12.4em;
    flex-direction: column;
    justify-content: start;
    gap: var(--space-1);
    padding: 6px;
    border-radius: var(--radius-card);
    scroll-margin-block: 2em var(--space-1);
  }
  .button[aria-pressed='false'] {
    background: var(--card);
  }
  .picture {
    width: 100%;
    aspect-ratio: 1.08;
  }
  @media (max-width: 1240px) {
    .button {
      width: 9.6em;
    }
  }
</style>
