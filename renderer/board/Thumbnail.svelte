<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Scene } from '#shared/battle/views';
  import { paintThumbnail } from './paint/thumbnail';

  let { scene }: { scene: Scene } = $props();

  let width = $state(0);
  let height = $state(0);

  function paint(canvas: HTMLCanvasElement): () => void {
    const picture = { scene, view: { width, height }, pixelRatio: devicePixelRatio.current ?? 1 };
    // The page around the picture comes first, and so does a click on it.
    const idle = requestIdleCallback(() => paintThumbnail(canvas, picture), { timeout: 500 });
    return () => cancelIdleCallback(idle);
  }
</script>

<div role="img" aria-label="The battlefield" bind:clientWidth={width} bind:clientHeight={height}>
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
