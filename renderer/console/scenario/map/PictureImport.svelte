<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { untrack } from 'svelte';
  import type { Scenario } from '#shared/battle/model';
  import type { Point } from '#shared/geometry/points';
  import { LENGTH_UNITS } from '#shared/lengths';
  import { shownUnit } from '#shared/shown-lengths';
  import type { Size } from '../../../board/camera';
  import type { Draft } from '../../editing/draft.svelte';
  import { Framing } from './framing.svelte';
  import FramingMarks from './FramingMarks.svelte';
  import KeepTerrain from './KeepTerrain.svelte';
  import { layMap } from './lay-map';
  import LengthField from './LengthField.svelte';
  import { isNamedAsGridMap, keepPicture, type Source } from './map-file';
  import MapDialog from './MapDialog.svelte';
  import { onTable, WHOLE } from './perspective';
  import PictureStage from './PictureStage.svelte';
  import { straighten } from './straighten';

  interface Props {
    draft: Draft<Scenario>;
    name: string;
    source: Source;
    /** The picture is the table's own, so what is drawn on it follows it. */
    isLaid: boolean;
    onclose: () => void;
  }

  let { draft, name, source, isLaid, onclose }: Props = $props();

  const RESULT_PIXELS = 280;

  const framing = untrack(() => new Framing(source, draft.value.table));
  let keeps = $state(untrack(() => isLaid));
  const size = $derived(framing.size);
  const aspect = $derived(size ? size.width / size.height : framing.aspect);

  async function use(table: Size, signal: AbortSignal): Promise<void> {
    const corners = framing.tableCorners;
    const isUntouched = isLaid && corners.join() === WHOLE.join();
    const picture = isUntouched ? draft.value.table.picture : await keepPicture(source, corners, table, signal);
    const moves = isLaid ? (place: Point) => onTable(corners, place) : undefined;
    if (!signal.aborted) draft.change(layMap(draft.value, { ...table, picture, keeps, moves }));
  }

  function paintResult(canvas: HTMLCanvasElement): () => void {
    const corners = framing.tableCorners;
    const width = Math.ceil(RESULT_PIXELS * Math.min(1, aspect));
    const height = Math.ceil(RESULT_PIXELS / Math.max(1, aspect));
    // A corner that is being dragged comes first.
    const timer = setTimeout(() => {
      Object.assign(canvas, { width, height });
      canvas.getContext('2d')?.drawImage(straighten(source.bitmap, corners, { width, height }), 0, 0);
    }, 60);
    return () => clearTimeout(timer);
  }
</script>

<MapDialog
  title={name}
  {size}
  lacking={framing.isSlanted ? `Type both sides, in ${LENGTH_UNITS[shownUnit()].name}.` : undefined}
  onuse={use}
  {onclose}
>
  {#snippet preview()}
    <PictureStage picture={source.bitmap} aspect={source.width / source.height} label="The picture">
      {#snippet children(room)}<FramingMarks {framing} {room} picture={source.bitmap} />{/snippet}
    </PictureStage>
  {/snippet}

  {#if isNamedAsGridMap(name)}
    <p class="card muted">In spite of its name, this is a picture and not a Universal VTT map. It brings no walls.</p>
  {/if}
  <h3 class="caption">1. The table’s edges</h3>
  <p class="muted">
    {framing.isSlanted
      ? 'Drag each white corner to a corner of the table.'
      : 'Drag the white corners to crop the picture.'}
  </p>
  <label class="row-of">
    <input type="checkbox" bind:checked={() => framing.isSlanted, (is) => framing.slant(is)} />
    A photo taken at an angle: straighten it
  </label>

  <h3 class="caption">2. The scale</h3>
  {#if framing.isSlanted}
    <p class="muted">Measure both sides of the table. A slanted photo does not show how deep it is.</p>
  {:else}
    <div class="segments" role="group" aria-label="Scale by">
      {#each [['length', 'A known length'], ['sides', 'The table’s size']] as const as [by, label] (by)}
        <button
          type="button"
          class="button"
          aria-pressed={framing.scaledBy === by}
          onclick={() => (framing.scaledBy = by)}
        >
          {label}
        </button>
      {/each}
    </div>
  {/if}
  {#if framing.scaledBy === 'length'}
    <p class="muted">Drag along something whose length you know: a ruler, an edge or a row of squares.</p>
    <LengthField label="The green line is" bind:value={framing.length} />
  {:else}
    <LengthField label="West to east" placeholder={size?.width} bind:value={framing.width} />
    <LengthField label="North to south" placeholder={size?.height} bind:value={framing.depth} />
  {/if}

  <div class="row-of">
    <h3 class="caption grow">3. As it will look</h3>
    <button type="button" class="button" onclick={() => framing.turn()}><RotateCw />Turn</button>
  </div>
  <canvas {@attach paintResult}></canvas>
  {#if !isLaid}<KeepTerrain table={draft.value.table} bind:keeps />{/if}
</MapDialog>

<style>
  h3.caption:not(.grow) {
    margin-top: var(--space-2);
  }
  canvas {
    width: 100%;
    height: 11em;
    object-fit: contain;
  }
</style>
