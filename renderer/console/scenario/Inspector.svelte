<script lang="ts">
  import type { Scenario } from '#shared/battle/model';
  import { isPiece } from '#shared/battle/terrain/features';
  import type { Draft } from '../editing/draft.svelte';
  import DrawingCard from '../terrain/DrawingCard.svelte';
  import Inventory from '../terrain/Inventory.svelte';
  import Selection from '../terrain/Selection.svelte';
  import { DrawTool } from '../terrain/tools/draw-tool.svelte';
  import ReadyUnitCard from './deployment/ReadyUnitCard.svelte';
  import UnitProviso from './deployment/UnitProviso.svelte';
  import AreaDrawing from './rules/AreaDrawing.svelte';
  import type { ScenarioTools } from './scenario-tools.svelte';
  import ScenarioName from './ScenarioName.svelte';
  import PieceNote from './PieceNote.svelte';

  let { draft, tools }: { draft: Draft<Scenario>; tools: ScenarioTools } = $props();

  const { editor } = $derived(tools.terrain);
  const { tool, selected } = $derived(editor);
</script>

{#if tools.areas.drawing}
  <div data-secret><AreaDrawing tools={tools.areas} /></div>
{:else if tool instanceof DrawTool}
  <DrawingCard {tool} />
{:else if selected}
  <Selection {editor} feature={selected} />
  {#if isPiece(selected)}<PieceNote {draft} piece={selected} />{/if}
{:else if tools.deploy.selected}
  <ReadyUnitCard tool={tools.deploy} figure={tools.deploy.selected} table={draft.value.table} />
  <UnitProviso {draft} id={tools.deploy.selected.id} />
{:else}
  <ScenarioName {draft} />
  {#if tools.tab === 'terrain' || tools.tab === 'map'}<Inventory {editor} />{/if}
{/if}
