<script lang="ts">
  import { SUIT_NAMES, type Suit } from '#shared/cards';

  let { suit }: { suit: Suit } = $props();

  const STEM = 'M11 14h2q0 6 3.5 9h-9q3.5-3 3.5-9Z';
  const SHAPES: Record<Suit, string[]> = {
    S: ['M12 1C9 6 2 9 2 14a5 5 0 0 0 10 1a5 5 0 0 0 10-1C22 9 15 6 12 1Z', STEM],
    H: ['M12 23C9 17.5 1 13.5 1 7.5A5.6 5.6 0 0 1 12 6a5.6 5.6 0 0 1 11 1.5C23 13.5 15 17.5 12 23Z'],
    D: ['M12 .5Q16 7 21.5 12Q16 17 12 23.5Q8 17 2.5 12Q8 7 12 .5Z'],
    C: [
      'M7 6a5 5 0 1 1 10 0a5 5 0 1 1-10 0M1.5 14a5 5 0 1 1 10 0a5 5 0 1 1-10 0M12.5 14a5 5 0 1 1 10 0a5 5 0 1 1-10 0M9 9h6v6H9Z',
      STEM,
    ],
  };
</script>

<svg viewBox="0 0 24 24" role="img" aria-label={SUIT_NAMES[suit]}>
  {#each SHAPES[suit] as shape (shape)}
    <path d={shape} fill="currentColor" />
  {/each}
</svg>

<style>
  svg {
    display: inline-block;
    width: 1em;
    height: 1em;
    vertical-align: middle;
  }
</style>
