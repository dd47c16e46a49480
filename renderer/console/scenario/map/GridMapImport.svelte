<script lang="ts">
  import Image from '@lucide/svelte/icons/image';
  import { untrack } from 'svelte';
  import type { Scenario } from '#shared/battle/model';
  import { clamp } from '#shared/clamp';
  import { distance, type Point } from '#shared/geometry/points';
  import type { GridMap } from '#shared/maps';
  import { TABLE_SIDE } from '#shared/battle/terrain/limits';
  import { messageOf } from '#shared/result';
  import { hundredths } from '#shared/hundredths';
  import { shownLength } from '#shared/shown-lengths';
  import { count } from '#shared/words';
  import type { Size } from '../../../board/camera';
  import type { Draft } from '../../editing/draft.svelte';
  import KeepTerrain from './KeepTerrain.svelte';
  import { layMap, wallsOf } from './lay-map';
  import LengthField from './LengthField.svelte';
  import { keepPicture, openPicture, PICTURE_FILES, type Source } from './map-file';
  import MapDialog from './MapDialog.svelte';
  import { WHOLE } from './perspective';
  import OpeningMarks from './OpeningMarks.svelte';
  import PictureStage from './PictureStage.svelte';

  interface Props {
    draft: Draft<Scenario>;
    name: string;
    map: GridMap;
    source: Source | null;
    onclose: () => void;
  }

  let { draft, name, map, source, onclose }: Props = $props();

  const [across, down] = $derived(map.squares);
  const largest = $derived(Math.floor((100 * TABLE_SIDE.most) / Math.max(across, down)) / 100);
  const smallest = $derived(Math.ceil((100 * TABLE_SIDE.least) / Math.min(across, down)) / 100);
  const offered = $derived([2.5, 4, 5, 6].filter((side) => side >= smallest && side <= largest));

  // A door is usually one square wide, and a usual base needs 5 cm.
  let square = $state<number | null>(untrack(() => clamp(map.walls.length > 0 ? 5 : 2.5, smallest, largest)));
  let withObjects = $state(true);
  /** The doors that the file says are not closed. In Dungeondraft that is how a window is written. */
  const openings = $derived([...map.doors.keys()].filter((index) => map.doors[index]?.open));
  let windows = $state.raw<ReadonlySet<number>>(untrack(() => new Set(openings)));
  let keeps = $state(false);
  let added = $state.raw<Source | null>(null);
  let failure = $state<string | null>(null);
  let chooser = $state<HTMLInputElement>();

  const shown = $derived(added ?? source);
  const size = $derived(
    square !== null && square > 0 ? { width: hundredths(across * square), height: hundredths(down * square) } : null,
  );
  const doors = $derived(map.doors.filter((_, index) => !windows.has(index)));
  const usualDoor = $derived(
    doors.map(({ ends }) => distance(...ends)).sort((a, b) => a - b)[Math.floor(doors.length / 2)],
  );

  const path = (lines: (readonly Point[])[]): string => lines.map((line) => `M${line.join('L')}`).join('');
  const walls = $derived(path(withObjects ? [...map.walls, ...map.objects] : map.walls));
  const doorPath = (open: boolean): string => path(doors.filter((door) => door.open === open).map(({ ends }) => ends));
  const windowPath = $derived(path(map.doors.filter((_, index) => windows.has(index)).map(({ ends }) => ends)));

  function switchOpening(switched: number): void {
    windows = new Set(openings.filter((index) => windows.has(index) !== (index === switched)));
  }

  async function addPicture(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    input.value = '';
    if (!file) return;
    failure = null;
    await openPicture(file).then(
      (opened) => (added = opened),
      (error: unknown) => (failure = `${file.name} cannot be used. ${messageOf(error)}`),
    );
  }

  async function use(table: Size, signal: AbortSignal): Promise<void> {
    const walls = wallsOf(map, { square: table.width / across, withObjects, windows }, `m${Date.now().toString(36)}`);
    const picture = shown ? await keepPicture(shown, WHOLE, table, signal) : undefined;
    if (!signal.aborted) draft.change(layMap(draft.value, { ...table, picture, keeps, walls }));
  }
</script>

<MapDialog title={name} {size} onuse={use} {onclose}>
  {#snippet preview()}
    <PictureStage picture={shown?.bitmap ?? null} aspect={across / down} label="The map with its walls and doors">
      <svg viewBox="0 0 {across} {down}" role="presentation">
        <path d="{walls}{doorPath(false)}{doorPath(true)}{windowPath}" stroke="var(--ink)" stroke-width="5" />
        <path d={walls} stroke="var(--go)" stroke-width="2" />
        <path d={doorPath(false)} stroke="var(--trading)" stroke-width="3" />
        <path d={doorPath(true)} stroke="var(--trading)" stroke-width="3" stroke-dasharray="3" />
        <path d={windowPath} stroke="var(--glass)" stroke-width="3" />
      </svg>
      <OpeningMarks {map} {openings} {windows} onswitch={switchOpening} />
    </PictureStage>
  {/snippet}

  <p class="tokens" data-testid="map-contents">
    <span class="token">{hundredths(across)} × {hundredths(down)} squares</span>
    <span class="token go-text">{count(map.walls.length, 'wall')}</span>
    <span class="token doors">{count(doors.length, 'door')}</span>
    {#if openings.length > 0}<span class="token windows">{count(windows.size, 'window')}</span>{/if}
  </p>

  {#if openings.length > 0}
    {const many = $derived(openings.length > 1)}
    <h3 class="caption" id="openings">{many ? 'Windows or open doors?' : 'A window or an open door?'}</h3>
    <div class="segments" role="group" aria-labelledby="openings">
      <button
        type="button"
        class="button"
        aria-pressed={windows.size === openings.length}
        onclick={() => (windows = new Set(openings))}
      >
        {many ? 'All windows' : 'A window'}
      </button>
      <button type="button" class="button" aria-pressed={windows.size === 0} onclick={() => (windows = new Set())}>
        {many ? 'All open doors' : 'An open door'}
      </button>
    </div>
    <p class="muted">
      The file writes both alike. Click a ring on the map to switch that one. Units see through a window, but cannot
      pass.
    </p>
  {/if}

  <h3 class="caption">The scale</h3>
  <LengthField label="One square is" bind:value={square} />
  <div class="segments" role="group" aria-label="Usual sizes of square">
    {#each offered as side (side)}
      <button type="button" class="button" aria-pressed={square === side} onclick={() => (square = side)}>
        {shownLength(side)}
      </button>
    {/each}
  </div>
  <p class="muted">
    A square of this map can be up to {shownLength(largest, 2)}.
    {#if usualDoor && size}A usual door will be {shownLength(usualDoor * (square ?? 0))} wide: a wider base cannot pass it.{/if}
  </p>

  {#if map.objects.length > 0}
    <label class="row-of">
      <input type="checkbox" bind:checked={withObjects} />
      Treat {count(map.objects.length, 'outline')} of furniture as walls
    </label>
  {/if}
  <KeepTerrain table={draft.value.table} bind:keeps />

  {#each map.notices as notice (notice)}<p class="card muted">{notice}</p>{/each}
  {#if !source}
    <button type="button" class="button" onclick={() => chooser?.click()}><Image />Choose its picture…</button>
    <input
      type="file"
      accept={PICTURE_FILES}
      hidden
      bind:this={chooser}
      onchange={({ currentTarget }) => addPicture(currentTarget)}
    />
    {#if failure}<p class="warning" role="alert">{failure}</p>{/if}
  {/if}
</MapDialog>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    inset: 0;
    stroke-linejoin: round;
  }
  path {
    vector-effect: non-scaling-stroke;
  }
  .doors {
    color: var(--trading);
  }
  .windows {
    color: var(--glass);
  }
  h3 {
    margin-top: var(--space-2);
  }
</style>
