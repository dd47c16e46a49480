<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Maximize from '@lucide/svelte/icons/maximize';
  import Ruler from '@lucide/svelte/icons/ruler';
  import { untrack, type Snippet } from 'svelte';
  import { followInches } from '#shared/shown-lengths';
  import { factions, showFactions } from '../../ui/factions.svelte';
  import { PHASE_NAMES } from '../../ui/phases';
  import Book from './book/Book.svelte';
  import Forces from './book/Forces.svelte';
  import { NOTHING } from './draft';
  import NextStep from './panels/NextStep.svelte';
  import { SidePlay, type SideSeat } from './side-play.svelte';
  import SideBoard from './SideBoard.svelte';

  let { seat, notices }: { seat: SideSeat; notices: Snippet } = $props();

  const play = untrack(() => new SidePlay(seat));
  const { own, shown } = $derived(play.view);
  const isOwnTurn = $derived(shown.turn > 0 && !shown.result && shown.side === own);
  const status = $derived.by(() => {
    if (shown.result) return 'Battle over';
    if (shown.turn === 0) return PHASE_NAMES[shown.phase];
    return isOwnTurn ? 'Your turn' : 'Their turn';
  });
  const isMeasuring = $derived(play.draft.is === 'ruler');
  let isReading = $state(false);
  let board = $state<SideBoard>();

  followInches(() => play.view.inches);
  showFactions(() => shown.scene.factions);
</script>

<main>
  <header class="row-of">
    <div class="grow">
      <h1 class="display one-line" style:color="var(--{own}-text)"><bdi>{factions[own].name}</bdi></h1>
      <p class="one-line" role="status" data-testid="status">
        <b class={{ isOwnTurn }}>{status}</b>
        {#if shown.turn > 0}<span class="small muted">· Turn {shown.turn}</span>{/if}
      </p>
    </div>
    {#if !shown.tape}
      <button class="button" aria-label="Show the whole table" onclick={() => board?.showAll()}><Maximize /></button>
      <button
        class="button"
        aria-label="Measure"
        aria-pressed={isMeasuring}
        onclick={() => play.take(isMeasuring ? NOTHING : { is: 'ruler', ends: [] })}
      >
        <Ruler />
      </button>
    {/if}
    <button class="button" aria-label="Units, briefing and log" onclick={() => (isReading = true)}><BookOpen /></button>
  </header>
  {#if shown.tape}
    <div class="table scrolls forces"><Forces {play} onpick={(figure) => play.pick(figure)} /></div>
  {:else}
    <div class="table"><SideBoard bind:this={board} {play} /></div>
  {/if}
  <div class="next">{@render notices()}<NextStep {play} /></div>
  {#if isReading}<Book {play} onclose={() => (isReading = false)} />{/if}
</main>

<style>
  /* The board keeps its size whatever the panel holds, so that the table never moves under a finger. */
  main {
    display: grid;
    grid-template:
      'header' auto
      'table' minmax(0, 1fr)
      'next' clamp(240px, 40%, 340px)
      / minmax(0, 1fr);
  }
  header {
    grid-area: header;
    gap: 6px;
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
  }
  h1 {
    font-size: 23px;
  }
  p {
    line-height: 1.15;
  }
  .isOwnTurn {
    color: var(--go);
  }
  header .button {
    padding: 0;
    font-size: var(--size-lead);
  }
  .table {
    --board-ground: var(--bg);
    position: relative;
    grid-area: table;
  }
  .forces {
    padding: var(--space-2);
    background: var(--panel);
  }
  .next {
    display: flex;
    width: min(100%, 36em);
    min-height: 0;
    flex-direction: column;
    grid-area: next;
    justify-self: center;
    gap: 6px;
    padding: var(--space-1) var(--space-3) 10px;
  }
  @media (orientation: landscape) {
    main {
      grid-template:
        'table header' auto
        'table next' minmax(0, 1fr)
        / minmax(0, 1fr) clamp(300px, 44%, 400px);
    }
    .next {
      padding-block: 2px var(--space-2);
    }
  }
</style>
