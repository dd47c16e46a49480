<script lang="ts">
  // Holds content that must all be seen: what is too tall for its room is made smaller until it fits.
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { remPixels } from './rem';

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

  let element: HTMLElement | undefined;

  /** Text inside is fitted at full size, since it may have to stay so. */
  function restore(): void {
    element?.style.removeProperty('zoom');
  }

  function fit(): void {
    for (let zoom = 1; element && zoom > SMALLEST; zoom *= STEP) {
      element.style.zoom = String(zoom);
      if (element.offsetHeight * zoom <= tallest * remPixels() + 1) return;
    }
  }

  $effect.pre(() => {
    void [content, tallest, remPixels()];
    restore();
    queueMicrotask(fit);
  });
  // Before the text inside listens, so that it is restored first.
  $effect.pre(() =>
    on(document.fonts, 'loadingdone', () => {
      restore();
      requestAnimationFrame(fit);
    }),
  );
</script>

<div bind:this={element}>{@render children()}</div>

<style>
  div {
    min-width: 0;
  }
</style>
