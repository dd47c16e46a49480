<script lang="ts">
  import { WALL_KINDS, type WallKind } from '#shared/battle/terrain/features';
  import { USUAL } from '#shared/battle/terrain/kinds';
  import { capitalise } from '#shared/words';
  import Thumbnail from '../../board/Thumbnail.svelte';
  import { sampleOf } from './samples';
  import { DrawTool } from './tools/draw-tool.svelte';
  import { StampTool } from './tools/stamp-tool.svelte';
  import { gist } from './words';
  import type { TerrainEditor } from './terrain-editor.svelte';

  let { editor }: { editor: TerrainEditor } = $props();

  const KINDS = ['town', 'hill', 'wood', 'rubble', 'rock', 'water', 'road', 'crossroads', ...WALL_KINDS] as const;
  type Kind = (typeof KINDS)[number];
  const HALF_LENGTHS = { wall: 6, door: 2.5, window: 2.5 };
  const WALL_GISTS = { wall: 'Solid', door: 'Opens', window: 'Clear' };

  const look = $derived(editor.table.look);
  const isLine = (kind: Kind): kind is WallKind => kind in WALL_GISTS;
  const toolFor = (kind: Kind) => (isLine(kind) ? new DrawTool(editor, kind) : new StampTool(editor, kind));

  /** The press began on the palette, so letting go over the table puts the piece down. */
  let carrying = false;

  function press(kind: Kind, { button }: PointerEvent): void {
    if (button !== 0) return;
    editor.take(toolFor(kind));
    carrying = true;
  }

  function letGo({ target }: PointerEvent): void {
    const overBoard = target instanceof Element && target.closest('[data-board]');
    if (carrying && overBoard && editor.tool instanceof StampTool) editor.tool.drop();
    carrying = false;
  }

  /** From the keyboard it goes to the centre, and the arrows take it from there. */
  function placeByKey(kind: Kind): void {
    const [x, y] = editor.centre;
    if (!isLine(kind)) return new StampTool(editor, kind).placeAt([x, y]);
    new DrawTool(editor, kind).placeAlong([
      [x - HALF_LENGTHS[kind], y],
      [x + HALF_LENGTHS[kind], y],
    ]);
  }
</script>

<svelte:window onpointerup={letGo} />

<h2 class="caption">Drag onto the table</h2>
<div class="kinds" role="group" aria-label="Terrain to place">
  {#each KINDS as kind (kind)}
    <button
      class={{ line: isLine(kind) }}
      aria-pressed={editor.tool?.name === kind}
      onpointerdown={(event) => press(kind, event)}
      onclick={({ detail }) => detail === 0 && placeByKey(kind)}
    >
      <span class="sample" aria-hidden="true"><Thumbnail scene={sampleOf(kind, look)} /></span>
      <b>{capitalise(kind)}</b>
      <span class="small muted">
        {isLine(kind) ? WALL_GISTS[kind] : gist(USUAL[kind])}
      </span>
    </button>
  {/each}
</div>

<style>
  .kinds {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 4px 6px;
  }
  button {
    display: flex;
    flex-direction: column;
    padding: 5px;
    border-radius: var(--radius-card);
    background: var(--card);
    cursor: grab;
    grid-column: span 3;
    line-height: 1.15;
    text-align: left;
  }
  .line {
    padding-inline: 3px;
    grid-column: span 2;
  }
  button:hover {
    background: var(--raised);
  }
  button[aria-pressed='true'] {
    background: var(--go-wash);
    box-shadow: inset 0 0 0 1.5px var(--go);
  }
  .sample {
    width: 100%;
    aspect-ratio: 21 / 7.6;
    margin-bottom: 3px;
  }
  b,
  .small {
    max-width: 100%;
    padding: 0 3px;
  }
</style>
