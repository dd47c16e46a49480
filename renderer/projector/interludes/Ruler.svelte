<script lang="ts">
  import { LENGTH_UNITS } from '#shared/lengths';
  import { shownFigure, shownUnit } from '#shared/shown-lengths';
  import { TEST_LINE } from '#shared/tv/terms';
  import { pictureSize, remPixels } from '../rem';

  let { pixelsPerCm }: { pixelsPerCm: number } = $props();

  const LONGEST_CM = 50;

  const unit = $derived(shownUnit());
  const pixelsPerUnit = $derived(pixelsPerCm * LENGTH_UNITS[unit].cm);
  const length = $derived(
    Math.min(shownFigure(LONGEST_CM, 0), 5 * Math.floor((0.92 * pictureSize().width) / pixelsPerUnit / 5)),
  );
  const ticks = $derived(Array.from({ length: length + 1 }, (_, tick) => tick));
  const labelled = $derived(5 * pixelsPerUnit > 2 * remPixels() ? 5 : 25);
</script>

<section>
  <h1>Measure the green line</h1>
  <div class="line" data-testid="tv-line" style:width="{TEST_LINE[unit] * pixelsPerUnit}px"></div>
  <p>It should be {TEST_LINE[unit]} {unit} long. For a finer check, lay a tape along this:</p>
  <div class="tape" style:width="{length * pixelsPerUnit}px">
    {#each ticks as tick (tick)}
      <span class={{ long: tick % 5 === 0 }} style:left="{tick * pixelsPerUnit}px">
        {#if tick % labelled === 0}<b>{tick}</b>{/if}
      </span>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    height: 100%;
    place-content: center;
    gap: 1.25rem;
    justify-items: center;
  }
  h1 {
    font: 2.5rem / 1.2 var(--font-display);
  }
  p {
    color: var(--text-2);
    font-size: 1.25rem;
  }
  .line {
    height: 1rem;
    background: var(--go);
  }
  .tape {
    position: relative;
    height: 3rem;
    border-top: 2px solid;
  }
  span {
    position: absolute;
    width: 2px;
    height: 0.6rem;
    margin-left: -1px;
    background: currentColor;
  }
  .long {
    height: 1.3rem;
  }
  b {
    position: absolute;
    top: 100%;
    translate: -50%;
  }
</style>
