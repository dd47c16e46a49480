<script lang="ts">
  // Holds content that must all be seen: what is too tall for its room is made smaller until it fits.
  import type { Snippet } from 'svelte';

  interface Props {
    /** In rems. */
    tallest: number;
    /** Changes whenever the content's height may have. */
    content: unknown;
    children: Snippet;
  }

  let { tallest, content, children }: Props = $props();

  const STEP = 0.92;
  const SMALLEST = 0.2;

  function keepFitted(element: HTMLElement): () => void {
    const room = tallest;
    const fit = (): void => {
      const pixels = room * parseFloat(document.documentElement.style.fontSize);
      for (let zoom = 1; zoom > SMALLEST; zoom *= STEP) {
        element.style.zoom = String(zoom);
        if (element.offsetHeight * zoom <= pixels + 1) return;
      }
    };
    void content;
    // After the text inside has been fitted.
    queueMicrotask(fit);
    document.fonts.addEventListener('loadingdone', fit);
    return () => document.fonts.removeEventListener('loadingdone', fit);
  }
</script>

<div {@attach keepFitted}>{@render children()}</div>

<style>
  div {
    min-width: 0;
  }
</style>
