<script lang="ts">
  import { transfer } from '../../ui/pictures';

  let { jpeg }: { jpeg: Uint8Array<ArrayBuffer> } = $props();

  function paint(canvas: HTMLCanvasElement): () => void {
    let isCurrent = true;
    void createImageBitmap(new Blob([jpeg])).then((picture) => {
      if (isCurrent) transfer(picture, canvas);
      else picture.close();
    });
    return () => (isCurrent = false);
  }
</script>

<span role="img" aria-label="What the players see"><canvas width="560" height="315" {@attach paint}></canvas></span>

<style>
  span,
  canvas {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
    pointer-events: none;
  }
</style>
