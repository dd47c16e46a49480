<script lang="ts">
  import { HEAT_CUES, heatTier, OUTLOOK_NAMES } from '#shared/scuffle/terms';
  import type { ScufflePublicView } from '#shared/scuffle/views';
  import FittedText from '../FittedText.svelte';
  import HeatFlame from '../../ui/scuffle/HeatFlame.svelte';
  import { OUTLOOK_COLOURS } from '../../ui/scuffle/situations';

  let { view }: { view: ScufflePublicView } = $props();

  const tier = $derived(heatTier(view.heat));
  /** Between rounds the last outlook no longer holds. */
  const outlook = $derived(view.rolling || view.attempt ? view.outlook : null);
  const nameOf = (round: number) =>
    round === 0 ? 'Scuffle!' : outlook ? `Round ${round}` : `Next: round ${round + 1}`;
</script>

<header>
  {#if view.ending ?? view.scene}
    <p class="round title toon-card" dir="auto">
      <FittedText
        text={view.title}
        fits={[
          [1.9, 1],
          [1.4, 1],
          [1.1, 2],
          [0.875, 3],
        ]}
      />
    </p>
  {:else if view.round !== null}
    <p class="round toon-card" data-testid="tv-round">
      <span>{nameOf(view.round)}</span>
      {#if outlook}
        <span class="outlook" style:background={OUTLOOK_COLOURS[outlook]}>{OUTLOOK_NAMES[outlook]}!</span>
      {/if}
    </p>
  {/if}
  {#key view.heat}
    <p class={['heat toon-card toon-pop', { dire: tier === 2 }]} data-testid="tv-heat">
      <span class="figure"><HeatFlame /> Heat {view.heat}</span>
      <span class="cue">{HEAT_CUES[tier]}</span>
    </p>
  {/key}
</header>

<style>
  header {
    display: flex;
    flex: none;
    gap: 1rem;
    align-items: center;
    height: 3.3rem;
    container-type: inline-size;
    white-space: nowrap;
  }
  .round {
    display: flex;
    overflow: hidden;
    border-color: var(--edge);
    border-width: 0.08rem;
    color: #fff;
    font-size: min(1.9rem, (100cqw - 12rem) / 12.5);
    rotate: -1deg;
    --fill: var(--ink);
  }
  .title,
  .round span {
    padding: 0.25rem 0.8rem;
  }
  .title {
    padding-block: 0.1rem;
    white-space: normal;
  }
  .outlook {
    color: var(--ink);
  }
  .heat {
    display: grid;
    margin-left: auto;
    padding: 0.05rem 0.7rem 0.1rem;
    justify-items: center;
    rotate: 1.5deg;
    --fill: var(--heat);
    --flame: currentColor;
  }
  .dire {
    color: var(--paper);
    --fill: var(--suit-red);
  }
  .figure {
    font-size: 1.5rem;
  }
  .cue {
    font: 800 0.875rem / 1.1 var(--font-text);
  }
</style>
