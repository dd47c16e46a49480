<script lang="ts">
  let { jpeg }: { jpeg: Uint8Array<ArrayBuffer> } = $props();

  /** An <img> would keep every photograph of the night in the browser's cache of decoded pictures. */
  function develop(canvas: HTMLCanvasElement): () => void {
    let isCurrent = true;
    void createImageBitmap(new Blob([jpeg])).then((picture) => {
      if (isCurrent) {
        if (canvas.width !== picture.width || canvas.height !== picture.height) {
          [canvas.width, canvas.height] = [picture.width, picture.height];
        }
        canvas.getContext('2d')?.drawImage(picture, 0, 0);
      }
      picture.close();
    });
    return () => (isCurrent = false);
  }
</script>

<span role="img" aria-label="What the players see"><canvas width="560" height="315" {@attach develop}></canvas></span>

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
