<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Scene } from '#shared/battle/views';
  import { Measured } from '../ui/measured.svelte';
  import { paintThumbnail } from './paint/thumbnail';

  let { scene }: { scene: Scene } = $props();

  const measured = new Measured();
  const { width, height } = $derived(measured);

  function paint(canvas: HTMLCanvasElement): () => void {
    // Players may see a thumbnail.
    const seen = { ...scene, figures: scene.figures.filter(({ hidden }) => !hidden) };
    const picture = { scene: seen, view: { width, height }, pixelRatio: devicePixelRatio.current ?? 1 };
    const stopping = new AbortController();
    const draw = async (): Promise<void> => {
      await paintThumbnail(canvas, picture, stopping.signal);
      if (!stopping.signal.aborted) canvas.dataset.ground = 'finished';
    };
    canvas.dataset.ground = width > 0 ? 'blank' : 'finished';
    // Painting waits, so that it delays neither the page nor a click.
    const idle = requestIdleCallback(() => void draw(), { timeout: 500 });
    return () => {
      stopping.abort();
      cancelIdleCallback(idle);
    };
  }
</script>

<div role="img" aria-label="The battlefield" {@attach measured.watch}>
  <canvas {@attach paint}></canvas>
</div>

<style>
  div,
  canvas {
    width: 100%;
    height: 100%;
  }
  div {
    contain: strict;
  }
</style>
