<script lang="ts">
  import { clamp } from '#shared/clamp';
  import { between } from '#shared/geometry/points';
  import type { GridMap } from '#shared/maps';

  interface Props {
    map: GridMap;
    /** Places in the map's list of doors. */
    openings: readonly number[];
    windows: ReadonlySet<number>;
    onswitch: (opening: number) => void;
  }

  let { map, openings, windows, onswitch }: Props = $props();

  const middles = $derived(map.doors.map(({ ends }) => between(...ends, 0.5)));
  const share = (opening: number, axis: 0 | 1): string =>
    `${100 * clamp((middles[opening]?.[axis] ?? 0) / map.squares[axis], 0, 1)}%`;
</script>

{#each openings as opening, index (opening)}
  {const isWindow = $derived(windows.has(opening))}
  <button
    class={{ window: isWindow }}
    style:left={share(opening, 0)}
    style:top={share(opening, 1)}
    aria-label="Opening {index + 1}: {isWindow ? 'window' : 'open door'}"
    title={isWindow ? 'A window. Click to make it an open door.' : 'An open door. Click to make it a window.'}
    onclick={() => onswitch(opening)}
  ></button>
{/each}

<style>
  /* A ring, so that what the map shows there stays in view. */
  button {
    position: absolute;
    width: 30px;
    height: 30px;
    border: 3px dashed var(--trading);
    border-radius: 50%;
    box-shadow:
      0 0 0 1.5px var(--ink),
      inset 0 0 0 1.5px var(--ink);
    translate: -50% -50%;
  }
  .window {
    border: 3px solid var(--glass);
  }
  button:hover {
    background: #ffffff40;
  }
</style>
