<script lang="ts">
  import Ruler from '@lucide/svelte/icons/ruler';
  import { LENGTH_UNITS, lengthFrom } from '#shared/lengths';
  import { shownFigure, shownLength, shownUnit } from '#shared/shown-lengths';
  import type { TvState } from '#shared/tv/state';
  import { SCREEN_WIDTH_CM, TEST_LINE } from '#shared/tv/terms';
  import { diagonalInches, widthFromDiagonal } from '#shared/tv/true-scale';
  import { tv } from '../tv.svelte';
  import Measure from './Measure.svelte';

  let { flat }: { flat: NonNullable<TvState['flat']> } = $props();

  /** A millimetre in half a metre. */
  const NUDGE = 1.002;

  let fault = $state<string | null>(null);
  const measuring = $derived(tv.state?.interlude === 'ruler');
  const { screenCm } = $derived(flat);

  function calibrate(widthCm: number): void {
    const { least, most } = SCREEN_WIDTH_CM;
    if (widthCm >= least && widthCm <= most) fault = null;
    else
      fault = `That makes the screen ${shownLength(widthCm, 0)} wide. It can be from ${shownFigure(least, 0)} to ${shownLength(most, 0)}.`;
    if (!fault) void tv.layFlat({ widthCm, on: true });
  }

  $effect(() => () => {
    if (tv.state?.interlude === 'ruler') void tv.show({ kind: 'game' });
  });
</script>

<h2 class="caption">Calibrate this display</h2>
<p class="small muted" data-testid="calibration">
  {#if flat.widthCm === null}
    Give its diagonal or use a ruler, and the table is drawn at its real size.
  {:else}
    {shownFigure(screenCm.width).toFixed(1)} × {shownFigure(screenCm.height).toFixed(1)}
    {shownUnit()}, or {diagonalInches(screenCm).toFixed(1)} inches.
  {/if}
</p>
{#if measuring}
  <Measure
    label="The green line, in {shownUnit()}"
    unit={shownUnit()}
    onfault={(why) => (fault = why)}
    onmeasure={(length) => calibrate((screenCm.width * length) / lengthFrom(shownUnit(), TEST_LINE[shownUnit()]))}
  />
  <div class="segments" role="group" aria-label="Fine adjustment">
    <button class="button" data-repeats onclick={() => calibrate(screenCm.width * NUDGE)}>A little shorter</button>
    <button class="button" data-repeats onclick={() => calibrate(screenCm.width / NUDGE)}>A little longer</button>
  </div>
{:else}
  <Measure
    label="Diagonal, in inches"
    unit="in"
    onfault={(why) => (fault = why)}
    onmeasure={(length) => calibrate(widthFromDiagonal(length / LENGTH_UNITS.in.cm, screenCm))}
  />
{/if}
{#if fault}<p class="small refuse-text" role="alert">{fault}</p>{/if}
<button class="button" onclick={() => tv.show({ kind: measuring ? 'game' : 'ruler' })}>
  <Ruler />{measuring ? 'Done measuring' : 'Measure with a ruler'}
</button>

<style>
  h2 {
    margin-top: var(--space-1);
  }
</style>
