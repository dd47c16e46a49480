<script lang="ts">
  import { untrack } from 'svelte';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { pictureUrl } from '#shared/pictures';
  import { MAP_SIZE } from '#shared/plan/terms';
  import type { Chart } from '#shared/plan/views';
  import { Measured } from '../../ui/measured.svelte';
  import { paintPicture } from '../../ui/pictures';
  import { TablePicture } from '../table-picture';
  import { paintStars } from './stars';
  import { worldTable } from './world';

  let { map, sites }: Pick<Chart, 'map' | 'sites'> = $props();

  const BLUR = 3;

  const measured = new Measured();
  const { width } = $derived(measured);

  const pixels = $derived(Math.round(width * (devicePixelRatio.current ?? 1)));
  /** Each chart is all new objects, and most changes to one leave its ground as it was. */
  const content = $derived(
    JSON.stringify([map, map.is === 'picture' || sites.map(({ at, landmark }) => [at, landmark])]),
  );

  let surround = $state<HTMLCanvasElement>();

  /** A picture of another shape than the map is shown whole, over a dim blur of itself. */
  function paintSurround(picture: HTMLCanvasElement): void {
    const ctx = surround?.getContext('2d');
    if (!ctx) return;
    const { width: across, height: down } = MAP_SIZE;
    ctx.reset();
    ctx.filter = `blur(${BLUR}px) brightness(0.5)`;
    // It overhangs, as a blur fades at its edges.
    ctx.drawImage(picture, -2 * BLUR, -2 * BLUR, across + 4 * BLUR, down + 4 * BLUR);
  }

  function paint(canvas: HTMLCanvasElement): (() => void) | undefined {
    const ctx = canvas.getContext('2d');
    if (!ctx) return undefined;
    const finish = (): void => void (canvas.dataset.ground = 'finished');
    canvas.dataset.ground = 'blank';
    if (map.is === 'picture') {
      // A picture that is missing leaves the places on a plain ground.
      void paintPicture(pictureUrl(map.picture), canvas, pixels)
        .then(() => paintSurround(canvas))
        .then(finish, finish);
      return undefined;
    }
    const scale = pixels / MAP_SIZE.width;
    const view = { width: pixels, height: Math.round(MAP_SIZE.height * scale) };
    Object.assign(canvas, view);
    if (map.is === 'stars') {
      paintStars(ctx, map.seed, sites);
      finish();
      return undefined;
    }
    const copy = (): void => {
      ground.copyTo(ctx, { x: 0, y: 0, scale }, view);
      if (ground.isDone) finish();
    };
    const ground = new TablePicture(worldTable(map.look, map.seed, sites), scale, null, copy);
    copy();
    return () => ground.release();
  }
</script>

<div {@attach measured.watch}>
  {#if map.is === 'picture'}<canvas bind:this={surround} {...MAP_SIZE}></canvas>{/if}
  <canvas {@attach (canvas) => (content && pixels > 0 ? untrack(() => paint(canvas)) : undefined)}></canvas>
</div>

<style>
  div {
    position: absolute;
    background: var(--bg);
    inset: 0;
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
</style>
