<script lang="ts">
  import type { Scenario } from '#shared/battle/model';
  import { isPiece } from '#shared/battle/terrain/features';
  import type { Draft } from '../editing/draft.svelte';
  import DrawingCard from '../terrain/DrawingCard.svelte';
  import Inventory from '../terrain/Inventory.svelte';
  import Selection from '../terrain/Selection.svelte';
  import { DrawTool } from '../terrain/tools/draw-tool.svelte';
  import ReadyUnitCard from './deployment/ReadyUnitCard.svelte';
  import type { EditorHand } from './editor-hand.svelte';
  import ScenarioName from './ScenarioName.svelte';
  import SecretNote from './SecretNote.svelte';

  let { draft, hand }: { draft: Draft<Scenario>; hand: EditorHand } = $props();

  const { bench } = $derived(hand.terrain);
  const { tool, selected } = $derived(bench);
</script>

{#if tool instanceof DrawTool}
  <DrawingCard {tool} />
{:else if selected}
  <Selection {bench} feature={selected} />
  {#if isPiece(selected)}<SecretNote {draft} piece={selected} />{/if}
{:else if hand.deploy.selected && !tool}
  <ReadyUnitCard tool={hand.deploy} figure={hand.deploy.selected} table={draft.value.table} />
{:else}
  <ScenarioName {draft} />
  {#if hand.tab === 'terrain' || hand.tab === 'map'}<Inventory {bench} />{/if}
{/if}
