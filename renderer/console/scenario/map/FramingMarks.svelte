<script lang="ts">
  import { clamp } from '#shared/clamp';
  import type { Point } from '#shared/geometry/points';
  import type { Size } from '../../../board/camera';
  import type { Framing } from './framing.svelte';
  import Handle from './Handle.svelte';

  let { framing, picture, room }: { framing: Framing; picture: ImageBitmap; room: Size } = $props();

  const CORNERS = ['Top left corner', 'Top right corner', 'Bottom right corner', 'Bottom left corner'];
  const ENDS = ['Start of the known length', 'End of the known length'];

  const path = (points: readonly Point[]): string =>
    `M${points.map(([x, y]) => `${x * room.width} ${y * room.height}`).join('L')}`;
  const edge = $derived(`${path(framing.corners)}Z`);

  let start: Point | null = null;

  type Pointer = PointerEvent & { currentTarget: Element };

  function placeOf({ clientX, clientY, currentTarget }: Pointer): Point {
    const { left, top } = currentTarget.getBoundingClientRect();
    return [clamp((clientX - left) / room.width, 0, 1), clamp((clientY - top) / room.height, 0, 1)];
  }

  function begin(event: Pointer): void {
    if (framing.scaledBy !== 'length') return;
    event.currentTarget.setPointerCapture(event.pointerId);
    start = placeOf(event);
  }

  function draw(event: Pointer): void {
    const end = placeOf(event);
    // A stray click leaves the line as it was.
    if (start && Math.hypot(end[0] - start[0], end[1] - start[1]) > 0.01) framing.line = [start, end];
  }
</script>

<svg
  class={{ marking: framing.scaledBy === 'length' }}
  role="presentation"
  onpointerdown={begin}
  onpointermove={draw}
  onlostpointercapture={() => (start = null)}
>
  <path d="M0 0H{room.width}V{room.height}H0Z{edge}" fill="#0c1020b8" fill-rule="evenodd" />
  <path d={edge} stroke="var(--ink)" stroke-width="4" />
  <path d={edge} stroke="var(--paper)" stroke-width="2" />
  {#if framing.scaledBy === 'length'}
    <path d={path(framing.line)} stroke="var(--ink)" stroke-width="5" />
    <path d={path(framing.line)} stroke="var(--go)" stroke-width="2.5" />
  {/if}
</svg>
{#each framing.corners as at, index (index)}
  <Handle
    label={CORNERS[index] ?? ''}
    shape="corner"
    {at}
    {room}
    {picture}
    onmove={(to) => framing.moveCorner(index, to)}
  />
{/each}
{#each framing.scaledBy === 'length' ? framing.line : [] as at, index (index)}
  <Handle label={ENDS[index] ?? ''} shape="end" {at} {room} {picture} onmove={(to) => framing.moveEnd(index, to)} />
{/each}

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    inset: 0;
    touch-action: none;
  }
  .marking {
    cursor: crosshair;
  }
</style>
