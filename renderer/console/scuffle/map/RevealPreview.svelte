<script lang="ts">
  import type { Point } from '#shared/geometry/points';
  import { BRUSH_PIXELS, type Revealing } from './revealing.svelte';

  let { revealing, toPixel }: { revealing: Revealing; toPixel: (at: Point) => Point } = $props();

  const { room, stroke, at, tool, isBrush } = $derived(revealing);
  const area = $derived(room?.area);
  const pathOf = (line: readonly Point[]): string => `M${line.map(toPixel).join('L')}`;
</script>

<svg class={{ covers: isBrush ? tool === 'cover' : room?.isRevealed }} role="presentation">
  {#if area}<path class="shape" d={area.map((outline) => `${pathOf(outline)}Z`).join('')} />{/if}
  {#if stroke}<path class="stroke" d="{pathOf(stroke)}l0,0" stroke-width={2 * BRUSH_PIXELS} />{/if}
  {#if isBrush && at}
    {const centre = $derived(toPixel(at))}
    <circle class="shape" cx={centre[0]} cy={centre[1]} r={BRUSH_PIXELS} />
  {/if}
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
    color: var(--go);
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .covers {
    color: var(--secret);
  }
  .shape {
    fill: currentColor;
    fill-opacity: 0.16;
    fill-rule: evenodd;
    stroke-width: 2;
  }
  .stroke {
    fill: none;
    opacity: 0.35;
  }
</style>
