<script lang="ts">
  import type { Snippet } from 'svelte';
  import { distance, spotOn, type Box, type Point } from '#shared/geometry/points';
  import type { MapChange } from '#shared/scuffle/commands';
  import { isCovered, isHidden } from '#shared/scuffle/map/cover';
  import type { Scuffle } from '#shared/scuffle/model';
  import { STAGE } from '#shared/scuffle/terms';
  import type { Marker } from '#shared/scuffle/views';
  import Board from '../../../board/Board.svelte';
  import { markerScene } from '../../../board/markers/scene';
  import type { BoardPointer } from '../../../board/marks';
  import { privacy } from '../../secrets/privacy.svelte';
  import { ARROWS, keyMap, onKey } from '../../shell/keys.svelte';
  import ZoomButtons from '../../shell/ZoomButtons.svelte';
  import MapTools from './MapTools.svelte';
  import MarkerSize from './MarkerSize.svelte';
  import RevealPreview from './RevealPreview.svelte';
  import { Revealing, type MapTool } from './revealing.svelte';

  interface Props {
    staged: Pick<Scuffle, 'map' | 'markers' | 'opponents' | 'characters' | 'backdrop'>;
    markers: readonly Marker[];
    /** In a dialog, which takes every key before the screen does. */
    layer?: 'entry' | 'anywhere';
    onchange: (change: MapChange) => unknown;
    onlook?: (box: Box | null) => void;
    ondone: () => void;
    /** The way out. */
    children: Snippet;
  }

  let { staged, markers, layer = 'entry', onchange, onlook, ondone, children }: Props = $props();

  const NUDGE = 2;
  const HINTS: Record<MapTool, string> = {
    markers: 'Drag anyone anywhere, or use Tab, the arrows and Enter. Click one to size it.',
    rooms: 'Click a room to reveal it, and again to cover it. R does the chosen marker’s room.',
    reveal: 'Drag over what the players may see. Zoom in for finer work.',
    cover: 'Drag over what the players may not see. Zoom in for finer work.',
  };

  let board: Board;
  let held = $state.raw<{ id: string; from: Point; grip: Point; at: Point } | null>(null);
  /** Where Tab has got to, or the marker that was last pressed. */
  let chosenId = $state<string | null>(null);
  let hovering = $state(false);
  const map = $derived(staged.map ?? null);
  /** While the secrets are hidden, the console knows no more of it than the TV does. */
  const wholeMap = $derived(privacy.on ? null : map);
  const revealing = new Revealing(
    () => wholeMap,
    (change) => onchange(change),
  );
  const table = $derived(map?.table ?? STAGE);
  const chosen = $derived(markers.find(({ id }) => id === chosenId));
  const secret = $derived([
    ...[...staged.opponents, ...staged.characters].filter(isHidden),
    ...markers.filter(({ id }) => isCovered(staged, id)),
  ]);
  const scene = $derived(
    markerScene(
      markers.map((marker) => (marker.id === held?.id ? { ...marker, at: held.at } : marker)),
      { backdrop: staged.backdrop, map, dims: wholeMap !== null },
      secret.map(({ id }) => id),
    ),
  );

  async function drop({ id, from, at }: NonNullable<typeof held>): Promise<void> {
    if (distance(from, at) > 0) await onchange({ do: 'place', who: id, at });
    held = null;
  }

  function pointer(event: BoardPointer): boolean {
    const { type, at } = event;
    const marker = revealing.isBrush ? undefined : markers.find(({ id }) => id === event.figure);
    hovering = marker !== undefined;
    if (type === 'down') chosenId = marker?.id ?? null;
    if (!held && !marker) return revealing.pointer(event);
    revealing.at = null;
    if (type === 'down' && marker)
      held = { id: marker.id, from: marker.at, grip: [marker.at[0] - at[0], marker.at[1] - at[1]], at: marker.at };
    else if (held && type === 'move')
      held = { ...held, at: spotOn(table, [at[0] + held.grip[0], at[1] + held.grip[1]]) };
    else if (held && type === 'up') void drop(held);
    else if (type === 'cancel') held = null;
    return held !== null;
  }

  /** Past the last marker it returns false, and Tab goes on to the controls. */
  function chooseNext(): boolean {
    if (document.activeElement?.matches('button')) return false;
    const next = markers[markers.findIndex(({ id }) => id === chosenId) + 1];
    if (held) void drop(held);
    chosenId = next?.id ?? null;
    return chosenId !== null;
  }

  function nudge([dx, dy]: Point): boolean {
    if (!chosen) return false;
    const [x, y] = held?.at ?? chosen.at;
    held = { id: chosen.id, from: chosen.at, grip: [0, 0], at: spotOn(table, [x + dx * NUDGE, y + dy * NUDGE]) };
    return true;
  }

  // svelte-ignore state_referenced_locally (a board stays where it was made)
  onKey(
    layer,
    keyMap(() => ({
      ...Object.fromEntries(Object.entries(ARROWS).map(([key, way]) => [key, () => nudge(way)])),
      tab: chooseNext,
      enter: () => held !== null && drop(held),
      r: chosen && wholeMap && wholeMap.table.walls.length > 0 && (() => revealing.switchRoomAt(held?.at ?? chosen.at)),
      escape: held ? () => (held = null) : ondone,
    })),
  );
</script>

<div class="row-of tools">
  {#if wholeMap}<MapTools map={wholeMap} bind:tool={revealing.tool} {onchange} />{/if}
  <MarkerSize {map} {chosen} {onchange} />
</div>
<div class="grow board">
  <Board
    bind:this={board}
    {scene}
    marks={chosen ? [{ kind: 'ring', figure: chosen.id, tone: 'go' }] : []}
    glide={held === null}
    cursor={held ? 'grabbing' : hovering ? 'grab' : revealing.isBrush ? 'crosshair' : 'default'}
    onpointer={pointer}
    {onlook}
  >
    {#snippet over(toPixel)}<RevealPreview {revealing} {toPixel} />{/snippet}
  </Board>
</div>
<div class="row-of">
  <p class="muted grow">{HINTS[wholeMap ? revealing.tool : 'markers']}</p>
  {#if map}<ZoomButtons onzoom={(factor) => board.zoomBy(factor)} onfit={() => board.fit()} />{/if}
  {@render children()}
</div>

<style>
  .tools {
    min-height: var(--control);
    flex-wrap: wrap;
  }
  .board {
    position: relative;
    min-height: 0;
  }
</style>
