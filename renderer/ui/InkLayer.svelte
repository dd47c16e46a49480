<script lang="ts">
  import type { Point } from '#shared/geometry/points';
  import type { Ink } from '#shared/overlay';

  /** `size` is the width of a stroke, in pixels. */
  let { ink, toPixel, size }: { ink: readonly Ink[]; toPixel: (point: Point) => Point; size: number } = $props();
</script>

{#if ink.length > 0}
  <svg aria-hidden="true" style:--size="{size}px">
    {#each ink as { kind, key, points } (`${kind} ${key}`)}
      {const pixels = $derived(points.map(toPixel))}
      {const [cx, cy] = $derived(pixels[0] ?? [0, 0])}
      <g data-ink={kind}>
        {#if kind === 'sketch'}
          <polyline class="casing" points={pixels.join(' ')} />
          <polyline points={pixels.join(' ')} />
        {:else if kind === 'ping'}
          <circle class="wave" {cx} {cy} r={size * 16} />
          <circle class="casing" {cx} {cy} r={size * 6} />
          <circle {cx} {cy} r={size * 6} />
        {:else}
          <circle class="dot" {cx} {cy} r={size * 2.2} />
        {/if}
      </g>
    {/each}
  </svg>
{/if}

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    inset: 0;
    pointer-events: none;
    stroke: var(--paper);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: var(--size);
  }
  .casing {
    stroke: var(--ink);
    stroke-width: calc(var(--size) * 1.9);
  }
  .dot {
    fill: var(--go);
    stroke: var(--ink);
    stroke-width: calc(var(--size) * 0.6);
  }
  .wave {
    animation: spread var(--reveal) ease-out;
    opacity: 0;
    stroke: var(--go);
  }
  @keyframes spread {
    from {
      opacity: 1;
      r: 0;
    }
  }
</style>
