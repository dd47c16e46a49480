<script lang="ts">
  import Crop from '@lucide/svelte/icons/crop';
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import Trash from '@lucide/svelte/icons/trash';
  import type { Scenario, Table } from '#shared/battle/model';
  import { wallCounts } from '#shared/battle/terrain/features';
  import { MAP_LIMITS, PICTURE_FORMAT_NAMES, type GridMap } from '#shared/maps';
  import { messageOf } from '#shared/result';
  import { shownSize } from '#shared/shown-lengths';
  import { grouped, list } from '#shared/words';
  import { fileOf } from '../../../board/maps/decode';
  import type { Draft } from '../../editing/draft.svelte';
  import DropOverlay from '../../shell/DropOverlay.svelte';
  import GridMapImport from './GridMapImport.svelte';
  import { isGridMap, MAP_FILES, openGridMap, openPicture, type Source } from './map-file';
  import PictureImport from './PictureImport.svelte';

  let { draft }: { draft: Draft<Scenario> } = $props();

  type Opened = { map: GridMap; source: Source | null } | { source: Source; isLaid: boolean };

  let chooser: HTMLInputElement;
  let reading = $state<string | null>(null);
  let opened = $state.raw<(Opened & { name: string }) | null>(null);
  let failure = $state<string | null>(null);

  const table = $derived(draft.value.table);

  async function open(name: string, read: () => Promise<Opened>): Promise<void> {
    if (reading !== null || opened) return;
    reading = name;
    failure = null;
    await read().then(
      (what) => (opened = { ...what, name }),
      (error: unknown) => (failure = `${name} cannot be used. ${messageOf(error)}`),
    );
    reading = null;
  }

  function take([file]: File[]): void {
    chooser.value = '';
    if (!file) return;
    void open(file.name, async () =>
      (await isGridMap(file)) ? openGridMap(file) : { source: await openPicture(file), isLaid: false },
    );
  }

  const reframe = (picture: string) =>
    open('The table’s picture', async () => ({ source: await openPicture(await fileOf(picture)), isLaid: true }));

  const change = (changes: Partial<Table>) => draft.change({ ...draft.value, table: { ...table, ...changes } });
  const close = () => (opened = null);
</script>

{#if !opened}
  <DropOverlay title="Drop to use it as the table" detail="You will see it before anything changes." ondrop={take} />
{/if}

<section class="stack scrolls" aria-label="Map image">
  <h2 class="caption">A map or a photo as the table</h2>
  <button class="target stack" disabled={reading !== null} onclick={() => chooser.click()}>
    <span class="icon"><ImagePlus /></span>
    <b>{reading === null ? 'Choose a picture or map…' : `Reading ${reading}…`}</b>
    <span class="muted">or drop one on this window</span>
  </button>
  <input type="file" accept={MAP_FILES} hidden bind:this={chooser} onchange={() => take([...(chooser.files ?? [])])} />
  {#if failure}<p class="warning" role="alert">{failure}</p>{/if}

  {#if table.picture !== undefined}
    {const picture = $derived(table.picture)}
    <div class="card stack">
      <h3 class="caption">Picture: {shownSize(table.width, table.height)}</h3>
      <p class="muted">The rules cannot see into a picture. Outline its woods and buildings on the Terrain tab.</p>
      <button class="button" onclick={() => reframe(picture)}><Crop />Crop, turn or rescale</button>
      <button class="button" onclick={() => change({ picture: undefined })}><Trash />Remove the picture</button>
    </div>
  {:else}
    <div class="card stack">
      <p>
        <b>A picture</b>
        <span class="muted">is a {PICTURE_FORMAT_NAMES}. A photo of your own table can be straightened.</span>
      </p>
      <p>
        <b>A Universal VTT map</b>
        <span class="muted">(.dd2vtt, .df2vtt or .uvtt) brings its walls, doors and windows too.</span>
      </p>
    </div>
  {/if}
  {#if table.walls.length > 0}
    <div class="card stack">
      <h3 class="caption">{list(wallCounts(table.walls))}</h3>
      <button class="button" onclick={() => change({ walls: [] })}><Trash />Remove them all</button>
    </div>
  {/if}
  <p class="small muted">
    Up to {MAP_LIMITS.megabytes} MB, {grouped(MAP_LIMITS.pixelsASide)} pixels a side, {MAP_LIMITS.pixels / 1e6}
    million pixels and {grouped(MAP_LIMITS.segments)} wall segments.
  </p>
</section>

{#if opened && 'map' in opened}
  <GridMapImport {draft} {...opened} onclose={close} />
{:else if opened}
  <PictureImport {draft} {...opened} onclose={close} />
{/if}

<style>
  .target {
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-4) var(--space-2);
    border: 2px dashed var(--edge);
    border-radius: var(--radius-card);
    overflow-wrap: anywhere;
  }
  .target:enabled:hover {
    border-color: var(--go);
    background: var(--go-wash);
  }
  .target:disabled {
    cursor: progress;
    opacity: 1;
  }
  .icon {
    color: var(--go);
    font-size: 2.2em;
  }
</style>
