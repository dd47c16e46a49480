<script lang="ts">
  // An attack's dice as a sign: both dice if they are added, or else one with ▲ to keep the higher or ▼ the lower.
  // The better the way of keeping, the brighter the dice, so a row shows at a glance what its unit is good against.
  import { parseDicePair } from '#shared/dice';

  /** "2d6H". */
  let { dice }: { dice: string } = $props();

  const pair = $derived(parseDicePair(dice));
  const shown = $derived(pair?.keep === 'A' ? pair.dice : [...new Set(pair?.dice)]);
</script>

<span class={['pair', pair?.keep]} role="img" aria-label={dice}>
  {#each shown as die, index (index)}<b>{die}</b>{/each}
</span>

<style>
  .pair {
    display: inline-flex;
    min-width: 1.4rem;
    align-items: center;
    gap: 1px;
    color: var(--text-2);
    vertical-align: middle;
  }
  b {
    min-width: 0.7rem;
    border-radius: 0.18rem;
    font: 800 0.875rem / 0.92rem var(--font-text);
    letter-spacing: -0.04em;
    text-align: center;
  }
  .A b {
    background: #d9def0;
    color: var(--ink);
  }
  /* Two dice make one domino, so that they are not read with the next pair. */
  b:not(:last-child) {
    border-radius: 0.18rem 0 0 0.18rem;
  }
  b + b {
    border-radius: 0 0.18rem 0.18rem 0;
  }
  .H b {
    background: #56639a;
    color: var(--text);
  }
  .L b {
    box-shadow: inset 0 0 0 0.05rem var(--groove);
    font-weight: 400;
  }
  :is(.H, .L)::after {
    width: 0.5rem;
    height: 0.45rem;
    margin-left: 0.08rem;
    border-radius: 50% 50% 0 0 / 100% 100% 0 0;
    background: currentcolor;
    content: '';
    corner-shape: bevel;
  }
  .L::after {
    border-radius: 0 0 50% 50% / 0 0 100% 100%;
    background: var(--edge);
  }
</style>
