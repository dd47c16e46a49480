<script lang="ts">
  import { heatTier, isTakenOut } from '#shared/scuffle/terms';
  import type { Marker, ScufflePublicView } from '#shared/scuffle/views';
  import HeatFlame from '../../ui/scuffle/HeatFlame.svelte';
  import FittedText from '../FittedText.svelte';
  import { pictureRems } from '../rem';
  import { cardsOf } from './cards';
  import CrewRow from './CrewRow.svelte';
  import Goals from './Goals.svelte';
  import { mapLayout } from './map-layout';
  import MarkerBoard from './MarkerBoard.svelte';
  import Offer from './Offer.svelte';
  import Opponents from './Opponents.svelte';
  import { shortlist } from './shortlist';
  import Strips from './Strips.svelte';
  import Tags from './Tags.svelte';
  import Threats from './Threats.svelte';
  import './toon.css';

  let { view, markers }: { view: ScufflePublicView; markers: readonly Marker[] } = $props();

  const TITLE: [number, number][] = [
    [1.4, 1],
    [0.875, 2],
  ];

  const { heroes, opponents, goals, threats, tags, attempt, round, heat } = $derived(view);
  const { columns, heroPlaces, opponentRems } = $derived(
    mapLayout(
      { heroes: heroes.length, opponents: cardsOf(opponents).length, goals: goals.length, threats: threats.length },
      pictureRems(),
    ),
  );
  const { shown, more } = $derived(
    shortlist(heroes, heroPlaces, (hero) => (hero.up ? 2 : hero.done || isTakenOut(hero) ? 0 : 1)),
  );
  /** Between rounds it names the one to come. */
  const stage = $derived(round === null ? view.title : `Round ${view.rolling || attempt ? round : round + 1}`);
</script>

<div class={['map', columns]} data-testid="tv-map">
  <div class="board">
    <MarkerBoard {view} {markers} />
    {#if attempt?.offer}
      <div class="offer"><Offer {attempt} offer={attempt.offer} /></div>
    {:else if tags.length > 0}
      <div class="tags"><Tags {tags} /></div>
    {/if}
  </div>
  <div class="strips">
    {#if !attempt?.offer}<Strips {view} shape={columns === 'one' ? 'low' : 'wide'} />{/if}
  </div>
  <!-- Text is fitted once, so it is set afresh when the columns change. -->
  {#key columns}
    <div class="crew">
      <header>
        <h2 dir="auto" data-testid="tv-round"><FittedText text={stage} fits={TITLE} room={heat} /></h2>
        {#key heat}
          <p class={['toon-card toon-pop', { dire: heatTier(heat) === 2 }]} data-testid="tv-heat">
            <HeatFlame /> Heat {heat}
          </p>
        {/key}
      </header>
      <ol>
        {#each shown as hero (hero.id)}<CrewRow {hero} />{/each}
        {#if more > 0}<li class="more">+{more} more</li>{/if}
      </ol>
    </div>
    <div class="against">
      {#if opponents.length > 0}
        <div class="opponents" style:--rems="{opponentRems}rem"><Opponents {opponents} /></div>
      {/if}
      {#if goals.length > 0}<Goals {goals} />{/if}
      {#if threats.length > 0}<Threats {threats} inScene={view.scene !== null} />{/if}
    </div>
  {/key}
</div>

<style>
  .map {
    display: grid;
    gap: 0.4rem 0.6rem;
    height: 100%;
    padding: 0.75rem;
    background: var(--bg);
    contain: strict;
    font-family: var(--font-display);
    line-height: 1.15;
  }
  .one {
    grid-template: 'board crew' auto 'board against' minmax(0, 1fr) 'strips against' 3.9rem / minmax(0, 1fr) 16.4rem;
  }
  .two {
    grid-template: 'crew board against' minmax(0, 1fr) 'crew strips against' 6.6rem / 13.5rem minmax(0, 1fr) 16.4rem;
  }
  .beneath {
    grid-template: 'board board' minmax(0, 1fr) 'strips strips' 6.6rem 'crew against' auto / minmax(0, 1fr) 17.2rem;
  }
  /* With no text on it, it may run to the screen's edge. */
  .board {
    position: relative;
    grid-area: board;
    margin: -0.75rem -0.4rem -0.3rem;
  }
  .offer,
  .tags {
    position: absolute;
    inset: 0.75rem 0.4rem auto;
  }
  .offer {
    inset: 0;
    padding: 0.75rem;
    background: #0c1020c0;
    container-type: size;
  }
  .strips {
    grid-area: strips;
  }
  .crew,
  .against,
  ol {
    display: flex;
    flex-direction: column;
    gap: 0.35rem;
    min-width: 0;
    min-height: 0;
  }
  .crew {
    grid-area: crew;
  }
  .against {
    grid-area: against;
    justify-content: end;
  }
  .opponents {
    display: flex;
    flex: 1 1 var(--rems);
    min-height: 2.5rem;
    margin-top: 0.3rem;
  }
  .map .opponents :global(li.card) {
    --face: 3.5rem;
  }
  .beneath .opponents {
    min-height: var(--rems);
  }
  header {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    height: 2.1rem;
  }
  h2 {
    flex: 1;
    min-width: 0;
  }
  p {
    padding: 0 0.5rem;
    font-size: 1.3rem;
    white-space: nowrap;
    --fill: var(--heat);
    --flame: currentColor;
  }
  .dire {
    color: var(--paper);
    --fill: var(--suit-red);
  }
  .more {
    text-align: center;
  }
</style>
