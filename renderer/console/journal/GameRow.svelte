<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import History from '@lucide/svelte/icons/rotate-ccw-clock';
  import { factionFrom } from '#shared/battle/factions';
  import { standingUnder } from '#shared/campaign/standing';
  import type { GameThumbnail as Picture } from '#shared/campaign/journal';
  import type { GameSummary } from '#shared/campaign/model';
  import GameThumbnail from '../../board/GameThumbnail.svelte';
  import SideBadge from '../../ui/SideBadge.svelte';
  import { beside, type Anchor } from '../shell/anchor';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';
  import GameDetails from './GameDetails.svelte';
  import Row from './Row.svelte';

  let { game }: { game: GameSummary } = $props();

  let thumbnail = $state.raw<Picture>(null);
  let details = $state<Anchor | null>(null);
  const { id, title, note, unseen, nights } = $derived(game);
  const { result, isChecks } = $derived(game.standing);
  const text = $derived(standingUnder(game));

  const open = (replay: boolean) =>
    app.showGame(async () => ({ ...(await ask(replay ? 'replay.open' : 'game.open', { id })), replay }));

  /** A picture means reading the whole game, so it waits until its row is in view. */
  function fetchWhenSeen(element: HTMLElement): () => void {
    const watcher = new IntersectionObserver((changes) => {
      if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      void ask('journal.thumbnail', { id }).then((fetched) => (thumbnail = fetched));
    });
    watcher.observe(element);
    return () => watcher.disconnect();
  }
</script>

<Row
  {title}
  text={nights.length > 1 ? `${text} · over ${nights.length} nights` : text}
  {note}
  secret={unseen}
  onopen={() => open(false)}
>
  {#snippet picture()}<span class="picture" {@attach fetchWhenSeen}><GameThumbnail {thumbnail} /></span>{/snippet}
  {#if result}
    {const faction = $derived(result.side ? factionFrom(result.side, result.identity) : undefined)}
    <span class="token" style:color={faction?.colours.text}>
      {#if result.side}<SideBadge side={result.side} {faction} />{/if}<span>{result.label}</span>
    </span>
  {:else if !isChecks && !unseen}
    <span class="token go-text">Under way</span>
  {/if}
  <button class="button quiet" aria-label="Replay" onclick={() => open(true)}><History />Replay</button>
  <button
    class="button quiet square"
    aria-label="Note, name and report"
    title="Note, name and report"
    onclick={(event) =>
      (details = { ...beside(event), x: event.currentTarget.getBoundingClientRect().left, width: 0, side: 'left' })}
  >
    <Ellipsis />
  </button>
</Row>
{#if details}<GameDetails {game} at={details} onclose={() => (details = null)} />{/if}

<style>
  .picture {
    display: block;
    height: 100%;
  }
  .token {
    max-width: 18em;
    line-height: 1.1;
    font-size: var(--size-caption);
  }
</style>
