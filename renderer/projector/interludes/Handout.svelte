<script lang="ts">
  import { pictureUrl } from '#shared/pictures';
  import { paintPicture } from '../../ui/pictures';
  import { showing } from '../showing.svelte';

  let { picture }: { picture: string } = $props();

  function paint(canvas: HTMLCanvasElement): void {
    paintPicture(pictureUrl(picture), canvas).catch(() => (showing.failed ||= canvas.isConnected));
  }
</script>

<!-- Keyed, or the last handout would stay up while this one loads. -->
{#key picture}
  <h1 aria-label="A handout"><canvas data-testid="tv-handout" {@attach paint}></canvas></h1>
{/key}

<style>
  h1,
  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }
  canvas {
    background: #000;
    object-fit: contain;
  }
</style>
