<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fitSoon, type Tries } from './fitting';
  import { pictureRems } from './rem';

  interface Props {
    text: string;
    /** Ways to set the text, best first. If none fits, the last ends in an ellipsis. */
    fits: readonly [rem: number, lines: number][];
    /** Changes whenever its room may have, other than with the screen. */
    room?: number;
    /** Draws the text, where it is more than plain words. */
    children?: Snippet;
  }

  let { text, fits, room, children }: Props = $props();

  // Each view is all new objects, and measuring forces a layout, so it is done only when this changes.
  const content = $derived(JSON.stringify([text, fits]));

  function* tries(element: HTMLElement): Tries {
    for (const [index, [rem, lines]] of fits.entries()) {
      element.style.fontSize = `${rem}rem`;
      element.style.webkitLineClamp = String(lines);
      const last = index === fits.length - 1;
      element.style.overflowWrap = last ? 'anywhere' : 'normal';
      if (last) return;
      // Tall glyphs spill a little even when every line shows.
      yield () =>
        element.scrollHeight - element.clientHeight < element.clientHeight / lines / 2 &&
        element.scrollWidth <= element.clientWidth;
    }
  }

  function keepFitted(element: HTMLElement): () => void {
    const refit = (): void => fitSoon('text', element, tries(element));
    // Even in the same proportions, letters at another size may break elsewhere.
    void [pictureRems(), room];
    refit();
    document.fonts.addEventListener('loadingdone', refit);
    return () => document.fonts.removeEventListener('loadingdone', refit);
  }
</script>

{#key content}
  <span {@attach keepFitted}>
    {#if children}{@render children()}{:else}{text}{/if}
  </span>
{/key}

<style>
  span {
    display: -webkit-box;
    min-width: 0;
    max-width: 100%;
    overflow: hidden;
    -webkit-box-orient: vertical;
  }
</style>
