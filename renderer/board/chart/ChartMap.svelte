<script lang="ts">
  import type { Snippet } from 'svelte';
  import { clamp } from '#shared/clamp';
  import { MAP_SIZE } from '#shared/plan/terms';
  import type { Chart, Site } from '#shared/plan/views';
  import Ground from './Ground.svelte';
  import SiteMark from './SiteMark.svelte';

  interface Props {
    chart: Chart;
    /** Where the sites stand while one is dragged. The ground waits until it is put down. */
    places?: readonly (Site['at'] | undefined)[];
    /** Too small for words. */
    bare?: boolean;
    /** Laid over a site, by its place in the list. */
    over?: Snippet<[number]>;
    children?: Snippet;
  }

  let { chart, places, bare = false, over, children }: Props = $props();

  const { width, height } = MAP_SIZE;
  const BOW = 0.2;

  const placeOf = (index: number): Site['at'] => places?.[index] ?? chart.sites[index]?.at ?? [0, 0];
  const open = $derived(chart.sites.filter(({ status }) => status === 'open' || status === 'playing').length);

  function curve(from: number, to: number): string {
    const [[x1, y1], [x2, y2]] = [placeOf(from), placeOf(to)];
    const [dx, dy] = [(x2 - x1) * width, (y2 - y1) * height];
    // It bows upwards, away from the names under its ends.
    const bow = dx < 0 ? -BOW : BOW;
    return `M${x1 * width} ${y1 * height}q${dx / 2 + dy * bow} ${dy / 2 - dx * bow} ${dx} ${dy}`;
  }

  function captionOf({ status, told }: Site): string | null {
    if (status === 'open') return open > 1 ? 'Open' : 'Next';
    return status === 'playing' ? 'Under way' : told;
  }

  /** How much of a name lies left of its site, so that one near an edge stays on the map. */
  const leftShare = (x: number): number => 50 + clamp(x - 0.17, -1, 0) * 280 + clamp(x - 0.83, 0, 1) * 280;
</script>

<div class="chart" style:aspect-ratio="{width} / {height}" data-testid="chart">
  <Ground map={chart.map} sites={chart.sites} />
  <svg viewBox="0 0 {width} {height}" class={{ bare }} aria-hidden="true">
    {#each chart.paths as { from, to, is }, index (index)}
      <path class="shade {is}" d={curve(from, to)} />
      <path class={is} d={curve(from, to)} />
    {/each}
  </svg>
  <ul class={{ bare }}>
    {#each chart.sites as site, index (index)}
      {const [x, y] = $derived(placeOf(index))}
      {const caption = $derived(captionOf(site))}
      <li style:left="{100 * x}%" style:top="{100 * y}%" data-site={site.name} data-status={site.status}>
        <SiteMark {site} {chart} />
        {#if !bare}
          <p class={{ above: y > 0.83 }} style:translate="-{leftShare(x)}% 0">
            <b dir="auto">{site.name}</b>
            {#if caption}
              <span
                dir="auto"
                class={{ now: !site.told }}
                style:color={site.side && chart.factions[site.side].colours.text}
              >
                {caption}
              </span>
            {/if}
          </p>
        {/if}
        {@render over?.(index)}
      </li>
    {/each}
  </ul>
  {@render children?.()}
</div>

<style>
  .chart {
    position: relative;
    width: 100%;
    container-type: inline-size;
    overflow: hidden;
  }
  svg,
  ul {
    position: absolute;
    inset: 0;
  }
  path {
    fill: none;
    stroke: var(--paper);
    stroke-linecap: round;
    stroke-width: var(--thick, 0.85);
  }
  svg.bare {
    --thick: 2;
  }
  .next {
    stroke: var(--go);
  }
  .possible {
    stroke-dasharray: 0.15 calc(2.4 * var(--thick, 0.85));
  }
  .shade {
    stroke: #0007;
    stroke-width: calc(var(--thick, 0.85) * 1.55);
  }
  ul {
    font-size: max(2cqw, var(--size-caption));
  }
  ul.bare {
    font-size: 4.4cqw;
  }
  li {
    position: absolute;
    width: 3.6em;
    height: 3.6em;
    margin: -1.8em;
  }
  p {
    position: absolute;
    top: 108%;
    left: 50%;
    width: max-content;
    max-width: 14em;
    padding: 0.25em 0.6em 0.3em;
    border-radius: 0.5em;
    background: #0c1020e0;
    line-height: 1.15;
    pointer-events: none;
    text-align: center;
  }
  .above {
    top: auto;
    bottom: 108%;
  }
  b,
  span {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  b {
    font: 1.2em / 1.15 var(--font-display);
  }
  .now {
    color: var(--go);
    font-weight: 800;
  }
</style>
