<script lang="ts">
  import { TEST_LINE_CM } from '#shared/tv/terms';
  import { pictureSize, remPixels } from '../rem';

  let { pixelsPerCm }: { pixelsPerCm: number } = $props();

  const LONGEST_CM = 50;

  const length = $derived(Math.min(LONGEST_CM, 5 * Math.floor((0.92 * pictureSize().width) / pixelsPerCm / 5)));
  const ticks = $derived(Array.from({ length: length + 1 }, (_, cm) => cm));
  const labelled = $derived(5 * pixelsPerCm > 2 * remPixels() ? 5 : 25);
</script>

<section>
  <h1>Measure the green line</h1>
  <div class="line" data-testid="tv-line" style:width="{TEST_LINE_CM * pixelsPerCm}px"></div>
  <p>It should be {TEST_LINE_CM} cm long. For a finer check, lay a tape along this:</p>
  <div class="tape" style:width="{length * pixelsPerCm}px">
    {#each ticks as cm (cm)}
      <span class={{ long: cm % 5 === 0 }} style:left="{cm * pixelsPerCm}px">
        {#if cm % labelled === 0}<b>{cm}</b>{/if}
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
