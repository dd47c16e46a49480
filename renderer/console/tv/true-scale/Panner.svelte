<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Point } from '#shared/geometry/points';
  import { shownFigure, shownSize } from '#shared/shown-lengths';
  import { fitsIn, seenAt, type Extent } from '#shared/tv/true-scale';
  import { inTurn } from '../../shell/keys.svelte';
  import { tv } from '../tv.svelte';

  interface Props {
    table: Extent;
    room: Extent;
    centre: Point | null;
    locked: boolean;
  }

  let { table, room, centre, locked }: Props = $props();

  const STEP_CM = 5;
  const WAYS = [
    ['left', -1, 0],
    ['up', 0, -1],
    ['right', 1, 0],
    ['down', 0, 1],
  ] as const;

  const seen = $derived(seenAt(table, room, centre));
  const stepped = (across: number, down: number): Point => [
    (seen.left + seen.right) / 2 + across * STEP_CM,
    (seen.top + seen.bottom) / 2 + down * STEP_CM,
  ];

  function leadsAnywhere(to: Point): boolean {
    const { left, top } = seenAt(table, room, to);
    return Math.hypot(left - seen.left, top - seen.top) > 0.01;
  }

  function panTo({ offsetX, offsetY, currentTarget }: PointerEvent & { currentTarget: HTMLElement }): void {
    const scale = table.width / currentTarget.clientWidth;
    if (!locked) void tv.layFlat({ centre: [offsetX * scale, offsetY * scale] });
  }

  const share = (length: number, whole: number) => `${(100 * length) / whole}%`;
</script>

{#if fitsIn(table, room)}
  <p class="go-text">The whole table fits on the TV.</p>
{:else}
  <div class="warning row-of">
    <div class="grow stack">
      <h2>The table does not fit</h2>
      <p class="small">
        It is {shownSize(table.width, table.height, 2)}, and the TV has room for {Math.floor(
          shownFigure(room.width, 3),
        )} × {Math.floor(shownFigure(room.height, 3))}.
      </p>
      <div class="segments" role="group" aria-label="Pan the TV" data-repeats>
        {#each WAYS as [way, across, down], quarter (way)}
          <button
            class="button"
            aria-label="Pan {way}"
            disabled={locked || !leadsAnywhere(stepped(across, down))}
            onclick={() => inTurn(() => tv.layFlat({ centre: stepped(across, down) }))}
          >
            <span style:rotate="{90 * quarter}deg"><ArrowLeft /></span>
          </button>
        {/each}
      </div>
    </div>
    <div class="table" role="presentation" style:--shape={table.width / table.height} onpointerdown={panTo}>
      <div
        style:left={share(Math.max(0, seen.left), table.width)}
        style:top={share(Math.max(0, seen.top), table.height)}
        style:width={share(Math.min(room.width, table.width), table.width)}
        style:height={share(Math.min(room.height, table.height), table.height)}
      ></div>
    </div>
  </div>
{/if}

<style>
  .stack {
    gap: var(--space-1);
  }
  .table {
    position: relative;
    width: min(8em, 7em * var(--shape));
    flex: none;
    aspect-ratio: var(--shape);
    background: var(--raised);
    cursor: crosshair;
  }
  .table div {
    position: absolute;
    border: 2px solid var(--go);
    background: #62e8bf30;
    pointer-events: none;
  }
</style>
