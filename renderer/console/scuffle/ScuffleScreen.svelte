<script lang="ts">
  import { untrack } from 'svelte';
  import { innerHeight } from 'svelte/reactivity/window';
  import type { GameView, ScufflePlay } from '#shared/campaign/views';
  import { DiceEntry } from '../game/dice-entry.svelte';
  import HistoryButtons from '../game/HistoryButtons.svelte';
  import Log from '../game/Log.svelte';
  import Objection from '../game/Objection.svelte';
  import { OpenGame } from '../game/open-game.svelte';
  import PastBanner from '../game/PastBanner.svelte';
  import Curtain from '../secrets/Curtain.svelte';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import TopBar from '../shell/TopBar.svelte';
  import Heroes from './Heroes.svelte';
  import MapInPlay from './map/MapInPlay.svelte';
  import OutlookPanel from './OutlookPanel.svelte';
  import RecapPanel from './RecapPanel.svelte';
  import RollingPanel from './RollingPanel.svelte';
  import RoundBar from './RoundBar.svelte';
  import SceneNote from './scene/SceneNote.svelte';
  import ScenePanel from './scene/ScenePanel.svelte';
  import TalkPanel from './TalkPanel.svelte';
  import TimeUp from './TimeUp.svelte';
  import TurnPanel from './turn/TurnPanel.svelte';

  let { opened }: { opened: GameView<ScufflePlay> } = $props();

  /** The height, in pixels, that a hero's card may need, and that the bars and the TV's preview take. */
  const [CARD, REST] = [165, 240];

  const KINDS = { scuffle: 'Scuffle', scene: 'Scene', checks: 'Outside a scuffle' };

  const game = new OpenGame(untrack(() => opened));
  const entry = new DiceEntry(game);

  const { scuffle, plan, recap } = $derived(game.shown.view);
  const roomy = $derived(scuffle.heroes.length * CARD + REST <= (innerHeight.current ?? 0));
  const hasBoard = $derived(scuffle.board || Boolean(scuffle.map));
  const command = $derived(game.now.play.pending?.command);
  const kind = $derived(KINDS[scuffle.mode]);

  const isAtStart = $derived(scuffle.round === 0 && !scuffle.last && !command && !recap);
  /** A game of the plan was prepared some time ago, so it opens with its map, and with its note in the middle. */
  const planned = untrack(() => (game.now.isAtPlace && isAtStart ? scuffle : null));
  const noteLeads = $derived(Boolean(planned?.note) && isAtStart && !game.past);
  let arranging = $state(Boolean(planned?.map));

  const isRolling = $derived(command?.do === 'round');
  $effect(() => {
    if (isRolling) arranging = false;
  });

  onKey(
    'game',
    keyMap(() => ({ m: hasBoard && (() => (arranging = !arranging)) })),
  );
</script>

<TopBar title={game.now.title} subtitle="{kind} · {game.now.campaign}">
  <RoundBar {game} />
  {#snippet history()}<HistoryButtons {game} />{/snippet}
</TopBar>
<main>
  <Heroes {game} preview={roomy} />
  <div class="middle">
    <div class="stack now">
      <Objection {game} />
      {#if noteLeads}<SceneNote {game} />{/if}
      {#if game.past}
        <PastBanner {game} when={scuffle.round > 0 ? `round ${scuffle.round}` : 'earlier'} />
      {:else if game.halted}
        <Curtain />
      {:else if arranging && hasBoard}
        <MapInPlay {game} ondone={() => (arranging = false)} />
      {:else if recap}
        <RecapPanel {game} {recap} />
      {:else}
        <TimeUp {game} />
        {#if plan}
          {#key plan.command.hero}<TurnPanel {game} {entry} {plan} />{/key}
        {:else if command?.do === 'round'}
          <RollingPanel {game} {entry} outlook={command.outlook} />
        {:else if scuffle.mode === 'scuffle'}
          <OutlookPanel {game} {entry} />
        {:else if scuffle.mode === 'scene'}
          <TalkPanel {game} {entry} />
        {/if}
      {/if}
    </div>
    <Log {game} preview={!roomy} />
  </div>
  <ScenePanel {game} hasNote={!noteLeads} bind:arranging />
</main>

<style>
  main {
    grid-template: minmax(0, 1fr) / var(--column-left) minmax(0, 1fr) calc(var(--column-left) + 2em);
  }
  .middle {
    display: flex;
    flex-direction: column;
  }
  .now {
    min-height: 0;
    flex: 1;
    padding: var(--space-3) var(--space-4) var(--space-1);
  }
  @media (max-width: 1100px) {
    main {
      grid-template-columns: 15.5em minmax(0, 1fr) 16.5em;
    }
    .now {
      padding: var(--space-2) var(--space-3) var(--space-1);
    }
  }
</style>
