<script lang="ts">
  import type { Figure } from '#shared/battle/views';
  import { deduplicateEach } from '../../board/deduplicate';
  import FigureRow from '../../ui/FigureRow.svelte';
  import { remPixels } from '../rem';
  import FigureChip from './FigureChip.svelte';
  import { forceLayout } from './force-layout';

  let { figures, involved }: { figures: Figure[]; involved: string[] } = $props();

  const keep = deduplicateEach<Figure>();
  let height = $state(0);

  const layout = $derived(forceLayout(figures.length, height / remPixels()));
</script>

<ul
  class={layout.style}
  style:--columns={layout.columns}
  style:--row-height="{layout.rowHeight}rem"
  bind:clientHeight={height}
>
  {#each keep(figures.slice(0, layout.shown)) as figure (figure.id)}
    {const highlight = $derived(involved.includes(figure.id))}
    <li>
      {#if layout.style === 'chip'}
        <FigureChip {figure} {highlight} tokens={layout.columns <= 3} />
      {:else}
        <FigureRow {figure} highlight={highlight ? 'plain' : null} compact={layout.style === 'compact'} />
      {/if}
    </li>
  {/each}
  {#if layout.shown < figures.length}
    <li class="rest">+{figures.length - layout.shown}</li>
  {/if}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    align-content: start;
    --badge-size: 1.4em;
    --token-size: 1.1em;
    --track-height: 0.78em;
    --row-highlight: #ffffff17;
    --row-padding: 0.3rem;
  }
  .named :global(.row) {
    grid-template: 'badge heading total' auto / auto minmax(0, 1fr) 1.2em;
    column-gap: 0.3em;
  }
  .named :global(:is(.track, .gone)) {
    display: none;
  }
  .full,
  .named,
  .compact {
    margin: 0 -0.3rem;
  }
  .rest {
    align-self: center;
    color: var(--text-2);
    font-size: 0.875rem;
    font-weight: 800;
  }
</style>
