<script lang="ts">
  import type { CampaignMapView } from '#shared/plan/views';
  import { isolate, list, sentence } from '#shared/words';
  import Owing from '../../ui/Owing.svelte';
  import FittedText from '../FittedText.svelte';

  let { next, finale }: Pick<CampaignMapView, 'next' | 'finale'> = $props();

  const MOST_OWED = 3;

  const [first, second] = $derived(next);
  const heading = $derived(second ? 'Where next?' : first ? `Next: ${isolate(first.name)}` : 'The end');
  const words = $derived(
    second
      ? `${list(
          next.map(({ name }) => isolate(name)),
          'or',
        )}?`
      : finale && sentence(finale),
  );
  const owes = $derived(first && !second ? first.owes.slice(0, MOST_OWED) : []);
  const lines = $derived(owes.length < MOST_OWED ? 6 : 4);
</script>

{#if first ?? finale}
  <div data-testid="tv-next">
    <h2>
      <FittedText
        text={heading}
        fits={[
          [1.25, 1],
          [1.15, 2],
          [1, 2],
        ]}
      />
    </h2>
    {#if words}<p><FittedText text={words} fits={[[1, 8]]} /></p>{/if}
    {#each owes as owed, index (index)}
      <p>
        <FittedText
          text={owed.flag + owed.text}
          fits={[
            [1, 3],
            [0.875, lines],
          ]}
        >
          <Owing {owed} />
        </FittedText>
      </p>
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    flex: none;
    gap: 0.3rem;
    padding: 0.55rem 0.6rem;
    border: 0.1rem solid var(--go);
    border-radius: 0.7rem;
    background: var(--card);
    line-height: 1.2;
  }
  h2 {
    color: var(--go);
    font: 1rem / 1.15 var(--font-display);
  }
</style>
