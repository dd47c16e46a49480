<script lang="ts">
  import type { Snippet } from 'svelte';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Size } from '../../../board/camera';
  import { Measured } from '../../../ui/measured.svelte';

  interface Props {
    picture: ImageBitmap | null;
    /** Its width over its height. */
    aspect: number;
    label: string;
    /** Laid over the picture, and told its size in pixels. */
    children: Snippet<[Size]>;
  }

  let { picture, aspect, label, children }: Props = $props();

  const measured = new Measured();
  const { width: roomWidth, height: roomHeight } = $derived(measured);
  const width = $derived(Math.min(roomWidth, roomHeight * aspect));
  const height = $derived(width / aspect);

  function paint(canvas: HTMLCanvasElement): void {
    canvas.width = width * (devicePixelRatio.current ?? 1);
    canvas.height = height * (devicePixelRatio.current ?? 1);
    const ctx = canvas.getContext('2d');
    if (!ctx || !picture) return;
    ctx.imageSmoothingQuality = 'high';
    ctx.drawImage(picture, 0, 0, canvas.width, canvas.height);
  }
</script>

<div class="room" {@attach measured.watch}>
  <div class="picture" role="group" aria-label={label} style:width="{width}px" style:height="{height}px">
    <canvas {@attach paint}></canvas>
    {@render children({ width, height })}
  </div>
</div>

<style>
  .room {
    display: grid;
    height: 100%;
    contain: size;
    place-content: center;
  }
  .picture {
    position: relative;
    background: var(--raised);
  }
  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
