<script lang="ts">
  // Holds content that must all be seen: what is too tall for its room is made smaller until it fits.
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { fitSoon, type Tries } from './fitting';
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

  function* tries(element: HTMLElement): Tries {
    const room = tallest * remPixels() + 1;
    let height = 0;
    yield () => (height = element.offsetHeight) <= room;
    // Smaller text also takes fewer lines, so at best the height goes with the square of the zoom.
    const steps = Math.max(1, Math.floor(Math.log(room / height) / Math.log(STEP) / 2));
    for (let zoom = Math.max(SMALLEST, STEP ** steps); zoom >= SMALLEST; zoom *= STEP) {
      element.style.zoom = String(zoom);
      yield () => element.offsetHeight * zoom <= room;
    }
  }

  /** Text inside is fitted at full size, since it may have to stay so. */
  function restore(): void {
    element?.style.removeProperty('zoom');
  }

  function refit(): void {
    restore();
    if (element) fitSoon('panel', element, tries(element));
  }

  $effect(() => {
    void [content, tallest, remPixels()];
    refit();
  });
  // Before the text inside listens, so that it is restored first.
  $effect.pre(() =>
    on(document.fonts, 'loadingdone', () => {
      restore();
      requestAnimationFrame(refit);
    }),
  );
</script>

<div bind:this={element}>{@render children()}</div>

<style>
  div {
    min-width: 0;
  }
</style>
