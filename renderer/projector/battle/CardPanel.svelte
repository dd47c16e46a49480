<script lang="ts">
  import type { CardShown } from '#shared/battle/views';
  import PlayingCard from '../../ui/PlayingCard.svelte';
  import FittedText from '../FittedText.svelte';

  interface Props {
    shown: CardShown | null;
    /** A card is about to be drawn. */
    awaited: boolean;
    /** The battle's, which fills the place when there is no card. */
    title: string;
  }

  let { shown, awaited, title }: Props = $props();
</script>

{#if shown || awaited}
  <section data-testid={shown ? 'tv-card' : undefined}>
    <span class="card">
      {#key shown?.key}<PlayingCard card={shown?.card ?? null} />{/key}
    </span>
    <h2>
      <FittedText
        text={shown?.title ?? 'Draw a card'}
        fits={[
          [1.5, 3],
          [1.2, 4],
          [0.95, 5],
        ]}
      />
    </h2>
    {#if shown?.text}<p>
        <FittedText
          text={shown.text}
          fits={[
            [1, 3],
            [0.875, 4],
          ]}
        />
      </p>{/if}
  </section>
{:else}
  <h2 class="title">
    <FittedText
      text={title}
      fits={[
        [1.5, 3],
        [1.1, 5],
      ]}
    />
  </h2>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.5rem 0.75rem;
    padding: 0.7rem 0.75rem;
    border-radius: 0.75rem;
    background: var(--card);
  }
  .card {
    display: flex;
    font-size: 1.85rem;
    rotate: -4deg;
  }
  h2 {
    font: 1rem / 1.17 var(--font-display);
  }
  p {
    grid-column: 1 / -1;
    line-height: 1.25;
  }
  .title {
    color: var(--text-2);
  }
</style>
