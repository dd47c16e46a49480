<script lang="ts">
  import type { Snippet } from 'svelte';
  import { stripOf } from '#shared/tv/true-scale';
  import { pictureSize, remPixels } from '../rem';

  /** The strip's height never changes, or the board would shift under the miniatures. */
  let { strip, children }: { strip: Snippet<[fits: [number, number][]]>; children: Snippet } = $props();

  const height = $derived(stripOf(pictureSize()));
  /** On end, a rem is small and the strip is not. */
  const rems = $derived(Math.max(1, Math.round((5 * height) / remPixels()) / 10));
  const fits = $derived(
    (
      [
        [1.15, 1],
        [0.875, 1],
        [0.875, 2],
      ] as const
    ).map(([share, lines]): [number, number] => [share * rems, lines]),
  );
</script>

<header style:height="{height}px" style:font-size="{rems}rem">{@render strip(fits)}</header>
<div style:top="{height}px">{@render children()}</div>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0 0.75em;
    background: var(--panel);
    contain: strict;
    font-family: var(--font-display);
    line-height: 1.2;
    white-space: nowrap;
  }
  header :global(h1) {
    min-width: 0;
    flex: 1;
    font-weight: 400;
    text-align: center;
    line-height: 1.04;
    white-space: normal;
  }
  header :global(p) {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.3em;
  }
  div {
    position: absolute;
    inset: 0;
  }
</style>
