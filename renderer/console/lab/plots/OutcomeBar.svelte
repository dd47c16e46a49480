<script lang="ts">
  import { OUTCOMES, totalOf, type Counts } from '#shared/lab/figures';
  import { shareOf } from '#shared/lab/statistics';
  import { outcomeName } from '#shared/lab/verdict';
  import { percent } from '#shared/words';
  import { factions } from '../../../ui/factions.svelte';
  import { interval } from '../words';

  let { counts, large = false }: { counts: Counts; large?: boolean } = $props();

  const total = $derived(totalOf(counts));
  const parts = $derived(OUTCOMES.map((outcome) => ({ outcome, ...shareOf(counts[outcome], total) })));
  /** Blue's half points round down, or 49.5 and 50.5 would be shown as 50 and 51. */
  const figure = (outcome: keyof Counts, share: number) => percent(outcome === 'blue' ? share - 1e-12 : share);
  const told = $derived(
    total === 0
      ? 'No battles yet'
      : parts
          .map(
            (part) => `${outcomeName(part.outcome, factions)} ${figure(part.outcome, part.share)} (${interval(part)})`,
          )
          .join(', '),
  );
</script>

<!-- Red's share is measured from the left and Blue's from the right, and so are their intervals. -->
<div class={['bar', { large }]} role="img" aria-label={told} title={told}>
  {#each parts.filter(({ share }) => share > 0) as { outcome, share } (outcome)}
    <span class="part {outcome}" style:width="{100 * share}%">
      <b>
        <span>{figure(outcome, share)}</span>
        <span class="name">{outcome === 'draw' ? 'Draw' : factions[outcome].tag}</span>
      </b>
    </span>
  {/each}
  {#each total > 0 ? parts : [] as { outcome, low, high } (outcome)}
    {#if outcome !== 'draw'}
      <i style:left="{100 * (outcome === 'red' ? low : 1 - high)}%" style:width="{100 * (high - low)}%"></i>
    {/if}
  {/each}
</div>

<style>
  .bar {
    position: relative;
    display: flex;
    height: 1.9em;
    flex: none;
    border-radius: var(--radius-chip);
    background: var(--panel);
    overflow: hidden;
  }
  .large {
    height: 2em;
    font: var(--size-title) var(--font-display);
  }
  .large b {
    font-weight: 400;
  }
  .part {
    display: grid;
    container-type: inline-size;
    padding-bottom: 3px;
    place-content: center;
    white-space: nowrap;
  }
  /* A name that does not fit beside its figure wraps out of sight. */
  b {
    display: flex;
    height: 1lh;
    max-width: 100cqw;
    flex-flow: row-reverse wrap;
    justify-content: center;
    overflow: hidden;
  }
  .name {
    padding: 0 0.3em;
  }
  .part + .part {
    box-shadow: inset 2px 0 var(--card);
  }
  .red {
    background: var(--red-fill);
    color: var(--paper);
  }
  .blue {
    background: var(--blue-fill);
    color: var(--ink);
  }
  .draw {
    background: repeating-linear-gradient(135deg, var(--raised) 0 6px, var(--groove) 6px 11px);
  }
  @container (width < 5.4em) {
    .name {
      display: none;
    }
  }
  @container (width < 2.4em) {
    b {
      font: 800 var(--size-caption) var(--font-text);
    }
  }
  @container (width < 24px) {
    b {
      display: none;
    }
  }
  i {
    position: absolute;
    bottom: 0;
    height: 4px;
    border: 1px solid var(--ink);
    border-bottom: 0;
    border-radius: 2px 2px 0 0;
    background: var(--paper);
  }
</style>
