<script lang="ts">
  import { majorPieces } from '#shared/battle/terrain/kinds';
  import { nextPlacing } from '#shared/battle/terrain/placing';
  import Log from '../../game/Log.svelte';
  import Objection from '../../game/Objection.svelte';
  import DrawingCard from '../../terrain/DrawingCard.svelte';
  import Inventory from '../../terrain/Inventory.svelte';
  import Selection from '../../terrain/Selection.svelte';
  import { TerrainTools } from '../../terrain/terrain-tools.svelte';
  import TerrainBoard from '../../terrain/TerrainBoard.svelte';
  import TerrainColumn from '../../terrain/TerrainColumn.svelte';
  import { DrawTool } from '../../terrain/tools/draw-tool.svelte';
  import type { BattleGame } from '../battle-game';
  import type { ComputerPlayer } from '../computer/computer-player.svelte';
  import ComputerStatus from '../computer/ComputerStatus.svelte';
  import SeatsButton from '../computer/SeatsButton.svelte';
  import ObjectiveAdvice from './ObjectiveAdvice.svelte';
  import Placing from './Placing.svelte';

  let { game, computer, ondone }: { game: BattleGame; computer: ComputerPlayer; ondone: () => void } = $props();

  const { battle, scene } = $derived(game.now.view);
  const tools = new TerrainTools({
    get table() {
      return battle.table;
    },
    get rules() {
      return battle.rules;
    },
    change: (change) => game.submit({ do: 'set-table', change }),
  });
  const { editor } = tools;
  const ready = $derived(!nextPlacing(battle) && majorPieces(battle.table).length > 0);
</script>

<div class="column stack scrolls"><TerrainColumn {tools} /></div>
<div class="middle">
  <TerrainBoard {tools} {scene} pins={battle.pins} />
  <Log {game} />
</div>
<aside class="column stack" aria-label="What happens next">
  <ComputerStatus {game} {computer} />
  <div class="stack scrolls grow">
    <ObjectiveAdvice {editor} />
    <Placing {game} />
    <Objection {game} />
    {#if editor.tool instanceof DrawTool}
      <DrawingCard tool={editor.tool} />
    {:else if editor.selected}
      <Selection {editor} feature={editor.selected} />
    {:else}
      <Inventory {editor} />
    {/if}
  </div>
  <div class="row-of">
    <SeatsButton {computer} />
    <button class="button grow {ready ? 'main' : 'tall'}" onclick={ondone}>On to the forces</button>
  </div>
</aside>

<style>
  .column {
    padding: var(--space-3);
    background: var(--panel);
  }
  .middle {
    display: flex;
    flex-direction: column;
  }
</style>
