<script lang="ts">
  import type { Piece } from '#shared/battle/model';
  import { sizeOf } from '#shared/battle/terrain/features';
  import { USUAL } from '#shared/battle/terrain/kinds';
  import { TERRAIN_KINDS, type TerrainKind } from '#shared/battle/terms';
  import type { Point } from '#shared/geometry/points';
  import { shownUnit } from '#shared/shown-lengths';
  import { capitalise } from '#shared/words';
  import { resized, SMALLEST_CM } from './edits';
  import LengthField from './LengthField.svelte';
  import Switches from './Switches.svelte';
  import type { TerrainEditor } from './terrain-editor.svelte';

  let { editor, piece }: { editor: TerrainEditor; piece: Piece } = $props();

  const EXTRAS = ['raised', 'cover', 'objective'] as const;
  const { width, height } = $derived(sizeOf(piece.outline));
  const set = (changes: Partial<Piece>) => void editor.put([{ ...piece, ...changes }]);
  const setKind = (kind: TerrainKind) => set({ kind, ...USUAL[kind] });
  const resize = (size: Point) => void editor.put([resized(piece, size, editor.table, true)]);
</script>

<div class="row-of sizes">
  <span class="muted label">Kind</span>
  <select
    class="field"
    aria-label="Kind"
    value={piece.kind}
    onchange={({ currentTarget }) => setKind(currentTarget.value as TerrainKind)}
  >
    {#each TERRAIN_KINDS as kind (kind)}<option value={kind}>{capitalise(kind)}</option>{/each}
  </select>
  <LengthField
    label="Width"
    value={width}
    least={SMALLEST_CM}
    most={editor.table.width}
    onchange={(to) => resize([to, height])}
  />
  ×
  <LengthField
    label="Depth"
    value={height}
    least={SMALLEST_CM}
    most={editor.table.height}
    onchange={(to) => resize([width, to])}
  />
  <span class="muted">{shownUnit()}</span>
</div>
<Switches
  label="Going"
  values={['open', 'rough', 'impassable'] as const}
  on={piece.going}
  onpress={(going) => set({ going })}
/>
<Switches
  label="Sight"
  values={['clear', 'screens', 'solid'] as const}
  on={piece.sight}
  onpress={(sight) => set({ sight })}
/>
<Switches
  label="Also"
  values={EXTRAS}
  on={EXTRAS.filter((extra) => piece[extra])}
  onpress={(extra) => set({ [extra]: !piece[extra] })}
/>

<style>
  .sizes {
    flex-wrap: wrap;
    gap: 6px;
  }
  .label {
    width: calc(3.6em + 2px);
  }
  select {
    width: 8.2em;
    padding: 0 0.4em;
  }
</style>
