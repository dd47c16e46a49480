<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { pictureRems } from './rem';

  interface Props {
    text: string;
    /** Ways to set the text, best first. If none fits, the last ends in an ellipsis. */
    fits: readonly [rem: number, lines: number][];
    /** Draws the text, where it is more than plain words. */
    children?: Snippet;
  }

  let { text, fits, children }: Props = $props();

  // Each view is all new objects, and measuring forces a layout, so it is done only when this changes.
  const content = $derived(JSON.stringify([text, fits]));

  function fit(element: HTMLElement): void {
    for (const [index, [rem, lines]] of fits.entries()) {
      element.style.fontSize = `${rem}rem`;
      element.style.webkitLineClamp = String(lines);
      const last = index === fits.length - 1;
      element.style.overflowWrap = last ? 'anywhere' : 'normal';
      if (last) return;
      // Tall glyphs spill a little even when every line shows.
      const spill = element.clientHeight / lines / 2;
      if (element.scrollHeight - element.clientHeight < spill && element.scrollWidth <= element.clientWidth) return;
    }
  }

  function keepFitted(element: HTMLElement): () => void {
    const refit = (): void => fit(element);
    // Even in the same proportions, letters at another size may break elsewhere.
    pictureRems();
    untrack(refit);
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
