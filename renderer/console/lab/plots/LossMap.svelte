<script lang="ts">
  import type { Snippet } from 'svelte';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { SIDES, type Side } from '#shared/battle/terms';
  import type { Scene } from '#shared/battle/views';
  import type { Losses } from '#shared/lab/figures';
  import { percent } from '#shared/words';
  import { factions } from '../../../ui/factions.svelte';
  import { fitted } from '../../../board/camera';
  import Thumbnail from '../../../board/Thumbnail.svelte';
  import { Measured } from '../../../ui/measured.svelte';
  import { hotSpotOf, spotsOf } from './hot-spot';
  import Plot from './Plot.svelte';

  let { losses, scene, children }: { losses: Losses; scene: Scene; children: Snippet } = $props();

  /** In squares. Each glow overlaps its neighbours, so that the map looks smooth and not like a grid. */
  const GLOW = 2.2;

  let whose = $state<Side | null>(null);
  const measured = new Measured();
  const { width, height } = $derived(measured);

  const ground = $derived({ ...scene, figures: [], zones: [] });
  const spots = $derived(spotsOf(losses, whose ? [whose] : SIDES));
  const worst = $derived(hotSpotOf(spots, scene.table));
  const owner = $derived(whose ? `${factions[whose].whose} ` : '');
  const title = $derived(worst ? `${percent(worst.share)} of ${owner}losses fall ${worst.place}` : 'No losses yet');

  function paint(canvas: HTMLCanvasElement): void {
    const ratio = devicePixelRatio.current ?? 1;
    [canvas.width, canvas.height] = [width * ratio, height * ratio];
    const ctx = canvas.getContext('2d');
    if (!ctx || width === 0) return;
    const { x, y, scale } = fitted({ view: { width, height }, table: scene.table });
    ctx.setTransform(ratio * scale, 0, 0, ratio * scale, ratio * x, ratio * y);
    ctx.rect(0, 0, scene.table.width, scene.table.height);
    ctx.clip();
    ctx.fillStyle = '#0005';
    ctx.fill();
    ctx.globalCompositeOperation = 'lighter';
    const radius = GLOW * losses.cell;
    const glow = ctx.createRadialGradient(0, 0, 0, 0, 0, radius);
    glow.addColorStop(0, '#ffe0b0');
    glow.addColorStop(0.35, '#ff8840a0');
    glow.addColorStop(1, '#ff783000');
    ctx.fillStyle = glow;
    const most = Math.max(...spots.map(({ lost }) => lost));
    for (const { at, lost } of spots) {
      ctx.save();
      ctx.translate(...at);
      ctx.globalAlpha = Math.sqrt(lost / most);
      ctx.fillRect(-radius, -radius, 2 * radius, 2 * radius);
      ctx.restore();
    }
  }
</script>

<Plot name="Losses" {title} caption="Where units are destroyed; brighter is more">
  <div class="body">
    <div class="map" role="img" aria-label="A map of losses: {title}" {@attach measured.watch}>
      <Thumbnail scene={ground} />
      <canvas {@attach paint}></canvas>
    </div>
    <div class="stack">
      <select class="field" aria-label="Whose losses" bind:value={whose}>
        <option value={null}>Both sides</option>
        {#each SIDES as side (side)}<option value={side}>{factions[side].whose}</option>{/each}
      </select>
      {@render children()}
    </div>
  </div>
</Plot>

<style>
  .body {
    display: grid;
    flex: 1;
    gap: var(--space-1);
    grid-template-columns: minmax(0, 1fr) auto;
  }
  .map {
    position: relative;
    margin: -4px 0 -4px -6px;
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    inset: 0;
  }
  .stack {
    min-width: 8em;
    max-width: 11.5em;
    gap: 5px;
  }
  select {
    margin-bottom: auto;
    padding-inline: 0.4em 0;
  }
</style>
