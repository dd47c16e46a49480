<script lang="ts">
  import { untrack } from 'svelte';
  import type { BattlePlay, GameView } from '#shared/campaign/views';
  import HistoryButtons from '../game/HistoryButtons.svelte';
  import Log from '../game/Log.svelte';
  import { OpenGame } from '../game/open-game.svelte';
  import LabButton from '../lab/LabButton.svelte';
  import { onKey } from '../shell/keys.svelte';
  import TopBar from '../shell/TopBar.svelte';
  import BoardArea from './BoardArea.svelte';
  import { ComputerPlayer } from './computer/computer-player.svelte';
  import SeatsButton from './computer/SeatsButton.svelte';
  import Forces from './Forces.svelte';
  import NextStep from './panels/NextStep.svelte';
  import SpotMenu from './referee/SpotMenu.svelte';
  import UnitEditor from './referee/UnitEditor.svelte';
  import { Toolbox } from './tools/toolbox.svelte';
  import TurnBar from './TurnBar.svelte';

  let { opened }: { opened: GameView<BattlePlay> } = $props();

  const game = new OpenGame(untrack(() => opened));
  const tools = new Toolbox(game);
  const computer = new ComputerPlayer(game);
  const turn = $derived(game.now.view.battle.turn);
  const laying = $derived(tools.layingTerrain && game.now.view.setUp !== null && !game.past);
  const closeMenu = () => (tools.menu = null);

  onKey('entry', tools.moveKey);
  onKey('game', (key) => !laying && tools.key(key));

  $effect(() => {
    void turn;
    tools.select.reset();
  });
  $effect(() => {
    if (game.past) untrack(() => tools.move.cancel());
  });
  $effect(() => {
    void game.now;
    untrack(() => tools.move.refresh());
  });
  $effect(() => {
    if (tools.select.primary) tools.select.lookFrom(tools.select.primary);
  });
</script>

<TopBar title={game.now.title} subtitle="{game.now.view.battle.scenario.name} · {game.now.campaign}">
  <TurnBar {game} />
  {#snippet history()}
    {#if !game.now.view.battle.tape && !game.past}<LabButton /><SeatsButton {computer} />{/if}
    <HistoryButtons {game} />
  {/snippet}
</TopBar>
<main>
  {#if laying}
    {#await import('./set-up/TerrainSetUp.svelte') then { default: TerrainSetUp }}
      <TerrainSetUp {game} ondone={() => (tools.layingTerrain = false)} />
    {/await}
  {:else}
    <Forces {game} {tools} />
    <div class="middle">
      <BoardArea {game} {tools} />
      <Log {game} />
    </div>
    <NextStep {game} {tools} {computer} />
  {/if}
</main>
{#if tools.menu && 'unit' in tools.menu}
  <UnitEditor {game} id={tools.menu.unit} at={tools.menu.anchor} onclose={closeMenu} />
{:else if tools.menu}
  <SpotMenu {game} spot={tools.menu.spot} at={tools.menu.anchor} onclose={closeMenu} />
{/if}

<style>
  main {
    grid-template: minmax(0, 1fr) / var(--column-left) minmax(0, 1fr) var(--column-right);
  }
  .middle {
    display: flex;
    flex-direction: column;
  }
</style>
