<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Scene } from '#shared/battle/views';
  import { paintThumbnail } from './paint/thumbnail';

  let { scene }: { scene: Scene } = $props();

  let width = $state(0);
  let height = $state(0);

  function paint(canvas: HTMLCanvasElement): () => void {
    const picture = { scene, view: { width, height }, pixelRatio: devicePixelRatio.current ?? 1 };
    let timer: ReturnType<typeof setTimeout> | undefined;
    // A timer set during a frame runs after it, so the page around the picture is on the screen first.
    const frame = requestAnimationFrame(() => (timer = setTimeout(() => paintThumbnail(canvas, picture))));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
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
