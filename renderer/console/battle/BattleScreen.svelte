<script lang="ts">
  import { untrack } from 'svelte';
  import type { BattlePlay, GameView } from '#shared/campaign/views';
  import { isolate } from '#shared/words';
  import Hindsight from '../../board/Hindsight.svelte';
  import { showFactions } from '../../ui/factions.svelte';
  import HistoryButtons from '../game/HistoryButtons.svelte';
  import Log from '../game/Log.svelte';
  import { OpenGame } from '../game/open-game.svelte';
  import LabButton from '../lab/LabButton.svelte';
  import PrintButton from '../printing/PrintButton.svelte';
  import { privacy } from '../secrets/privacy.svelte';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import TopBar from '../shell/TopBar.svelte';
  import BoardArea from './BoardArea.svelte';
  import { ComputerPlayer } from './computer/computer-player.svelte';
  import SeatsButton from './computer/SeatsButton.svelte';
  import FogBar from './FogBar.svelte';
  import Forces from './Forces.svelte';
  import PinEditor from './notes/PinEditor.svelte';
  import NextStep from './panels/NextStep.svelte';
  import SpotMenu from './referee/SpotMenu.svelte';
  import UnitEditor from './referee/UnitEditor.svelte';
  import TapeArea from './tape/TapeArea.svelte';
  import { Toolbox } from './tools/toolbox.svelte';
  import TurnBar from './TurnBar.svelte';

  let { opened }: { opened: GameView<BattlePlay> } = $props();

  const game = new OpenGame(untrack(() => opened));
  const tools = new Toolbox(game);
  const computer = new ComputerPlayer(game);
  const turn = $derived(game.now.view.battle.turn);
  const acted = $derived(game.now.view.battle.acted);
  const laying = $derived(tools.layingTerrain && game.now.view.setUp !== null && !game.past);
  const tape = $derived(game.now.view.battle.tape === true);
  const { title, campaign, view } = $derived(game.now);
  const subtitle = $derived(
    [view.battle.rules.name]
      .filter((name) => name !== title)
      .concat(campaign)
      .map(isolate)
      .join(' · '),
  );
  showFactions(() => view.scene.factions);
  const closeMenu = () => (tools.menu = null);

  // The keys of a move under way come before those of a card or a die.
  onKey(
    'entry',
    keyMap(() => tools.move.keys),
  );
  onKey(
    'game',
    keyMap(() => (laying ? {} : tools.dispatcher.keys)),
  );

  $effect(() => {
    void turn;
    void acted;
    tools.select.reset();
  });
  $effect(() => {
    if (privacy.on) untrack(() => tools.putAway());
  });
  $effect(() => {
    if (game.past) untrack(() => tools.move.cancel());
  });
  $effect(() => {
    void game.now;
    untrack(() => tools.move.refresh());
  });
  $effect(() => {
    if (tools.select.primary && !tape) tools.select.lookFrom(tools.select.primary);
  });
</script>

{#snippet print()}
  <PrintButton
    label="Print the forces"
    text="Print"
    quiet
    printout={() => ({ is: 'battle', battle: game.shown.view.battle, step: game.past?.step ?? game.now.play.step })}
  />
{/snippet}

<TopBar {title} heading={title} {subtitle}>
  <TurnBar {game} />
  {#snippet history()}<HistoryButtons {game} />{/snippet}
</TopBar>
<main class={{ tape }}>
  {#if laying}
    {#await import('./set-up/TerrainSetUp.svelte') then { default: TerrainSetUp }}
      <TerrainSetUp {game} {computer} ondone={() => (tools.layingTerrain = false)} />
    {/await}
  {:else}
    {#if !tape}<Forces {game} {tools} />{/if}
    <div class="middle">
      {#if view.battle.options.doubleBlind}<FogBar {game} />{/if}
      {#if game.shown.view.hindsight}
        {const hindsight = $derived(game.shown.view.hindsight)}
        <div class="hindsight"><Hindsight {hindsight} badge={18} /></div>
      {:else if tape}
        <TapeArea {game} {tools}>{@render print()}</TapeArea>
      {:else}
        <BoardArea {game} {tools}>
          {#if !game.past}<SeatsButton {computer} /><LabButton />{/if}
          {@render print()}
        </BoardArea>
      {/if}
      <Log {game} />
    </div>
    <NextStep {game} {tools} {computer} />
  {/if}
</main>
{#if tools.menu && 'unit' in tools.menu}
  <UnitEditor {game} id={tools.menu.unit} at={tools.menu.anchor} onclose={closeMenu} />
{:else if tools.menu && 'pin' in tools.menu}
  {#key tools.menu}<PinEditor {game} {tools} pin={tools.menu.pin} at={tools.menu.anchor} />{/key}
{:else if tools.menu && 'panel' in tools.menu}
  {const { panel, anchor } = $derived(tools.menu)}
  {#if panel === 'rules'}
    {#await import('./rules/RulesPanel.svelte') then { default: RulesPanel }}
      <RulesPanel {game} at={anchor} onclose={closeMenu} ondraw={() => tools.drawAreas()} />
    {/await}
  {:else}
    {#await import('./rules/DiceTray.svelte') then { default: DiceTray }}
      <DiceTray {game} at={anchor} onclose={closeMenu} />
    {/await}
  {/if}
{:else if tools.menu}
  <SpotMenu {game} {tools} spot={tools.menu.spot} at={tools.menu.anchor} onclose={closeMenu} />
{/if}

<style>
  main {
    grid-template: minmax(0, 1fr) / var(--column-left) minmax(0, 1fr) var(--column-right);
  }
  .tape {
    grid-template-columns: minmax(0, 1fr) var(--column-right);
  }
  .hindsight {
    min-height: 0;
    flex: 1;
    padding: var(--space-2);
  }
  .middle {
    display: flex;
    flex-direction: column;
  }
</style>
