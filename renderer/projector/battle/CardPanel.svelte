<script lang="ts">
  import type { CardShown } from '#shared/battle/views';
  import PlayingCard from '../../ui/PlayingCard.svelte';
  import FittedText from '../FittedText.svelte';

  /** With `brief`, it shares its place with a roll. */
  let { shown, brief }: { shown: CardShown; brief: boolean } = $props();

  const small = $derived(brief || shown.quiet);
</script>

<section class={{ small, quiet: shown.quiet }} data-testid="tv-card">
  <span class="face">
    {#key shown.key}<PlayingCard card={shown.card} />{/key}
  </span>
  <h2>
    <FittedText
      text={shown.title}
      fits={[
        [small ? 1.1 : 1.5, 2],
        [0.95, 6],
      ]}
    />
  </h2>
  {#if shown.text && !(brief && shown.quiet)}<p>{shown.text}</p>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.4rem 0.7rem;
    padding: 0.6rem;
    border-radius: 0.75rem;
    background: var(--card);
  }
  .face {
    display: flex;
    font-size: 1.6rem;
    rotate: -4deg;
  }
  .small {
    row-gap: 0.1rem;
    padding-block: 0.2rem;
  }
  .small p {
    line-height: 1.08;
  }
  .small .face {
    font-size: 0.55rem;
  }
  .quiet {
    background: none;
    color: var(--text-2);
  }
  h2 {
    font: 1rem / 1.17 var(--font-display);
  }
  p {
    grid-column: 1 / -1;
    font-size: 0.875rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
