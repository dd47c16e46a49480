<script lang="ts">
  import type { BattlePublicView } from '#shared/battle/views';
  import FittedText from '../FittedText.svelte';

  let { parts: words, stage }: { parts: BattlePublicView['headline']; stage: string | null } = $props();

  const parts = $derived(words.map((part, index) => (index > 0 ? { ...part, text: ` ${part.text}` } : part)));
  const sentence = $derived(parts.map(({ text }) => text).join(''));
</script>

<header data-covers>
  {#if stage}<p data-testid="tv-turn">{stage}</p>{/if}
  <h1 data-testid="tv-headline" aria-live="polite">
    {#key stage}
      <FittedText
        text={sentence}
        fits={[
          [1.5, 1],
          [1.3, 1],
          [1.1, 1],
          [0.9, 2],
          [0.875, 3],
        ]}
      >
        {#each parts as { text, side }, index (index)}<span style:color={side && `var(--${side}-text)`}>
            {text}
          </span>{/each}
      </FittedText>
    {/key}
  </h1>
</header>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    padding: 0.75rem 0.4rem 0;
    font: 1rem / 1.15 var(--font-display);
  }
  p {
    flex: none;
    padding: 0.2rem 0.55rem;
    border-radius: 0.4rem;
    background: var(--raised);
    font-size: 1.1rem;
  }
  h1 {
    min-width: 0;
    font-weight: 400;
    text-align: center;
  }
</style>
