<script lang="ts">
  // An attack's dice as a sign: 6+6 if they are added, or else one with ▲ to keep the higher or ▼ the lower.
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
    flex: 0 1 1.56rem;
    align-items: center;
    justify-content: center;
    color: var(--text-2);
    vertical-align: middle;
  }
  b {
    display: flex;
    align-items: center;
    font: var(--pair-weight, 600) 0.875rem / 0.98rem var(--font-text);
    letter-spacing: -0.04em;
  }
  /* The widest sign has a faint plate, so that it is not read with the next. */
  .A {
    border-radius: 0.25rem;
    background: var(--pair-plate, #ffffff1c);
    color: var(--text);
  }
  b + b::before {
    width: 0.34rem;
    height: 0.34rem;
    margin: 0 0.02rem 0 0.04rem;
    background:
      linear-gradient(currentcolor 0 0) center / 100% 26% no-repeat,
      linear-gradient(currentcolor 0 0) center / 26% 100% no-repeat;
    content: '';
  }
  .L b {
    font-weight: 400;
  }
  :is(.H, .L)::after {
    width: 0.5rem;
    height: 0.45rem;
    margin-left: 0.12rem;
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
