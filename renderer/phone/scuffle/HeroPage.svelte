<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HeroOrder, HeroView } from '#shared/scuffle/hero-view';
  import { isTakenOut, OUTLOOK_NAMES, OUTLOOK_ROLLS, SITUATION_NAMES } from '#shared/scuffle/terms';
  import { isolate } from '#shared/words';
  import Portrait from '../../ui/scuffle/Portrait.svelte';
  import { SITUATION_COLOURS } from '../../ui/scuffle/situations';
  import Stars from '../../ui/scuffle/Stars.svelte';
  import type { Seat } from '../seat.svelte';
  import Rolled from './Rolled.svelte';
  import Rolling from './Rolling.svelte';
  import Sheet from './Sheet.svelte';
  import Turn from './Turn.svelte';

  let { seat, notices }: { seat: Seat<HeroView, HeroOrder>; notices: Snippet } = $props();

  const { sheet, round, heat, outlook, situation, dice, turn, watching, last, ending, turnsTaken } = $derived(
    seat.view,
  );
  const toRoll = $derived(dice.filter(({ face }) => face === null).map(({ die }) => die));

  const headline = $derived.by(() => {
    if (ending !== null) return ending;
    if (isTakenOut(sheet)) return 'Taken Out!';
    if (situation) return `${SITUATION_NAMES[situation]}!`;
    if (outlook) return `${OUTLOOK_NAMES[outlook]}!`;
    return turn ? 'Make a check!' : 'Stand by…';
  });
  const colour = $derived(situation && ending === null && !isTakenOut(sheet) ? SITUATION_COLOURS[situation] : null);

  const meanwhile = $derived.by(() => {
    if (ending !== null) return 'Waiting for the referee’s next game.';
    if (outlook && toRoll.length > 0) return `How’s it lookin’? Roll ${OUTLOOK_ROLLS[outlook]}.`;
    if (outlook) return 'Waiting for the others to roll.';
    return watching ? `${isolate(watching.name)} ${watching.doing ?? 'is up'}.` : 'Waiting for the referee.';
  });
</script>

<main>
  <header class="row-of">
    <h1 class="display grow one-line"><bdi>{sheet.name}</bdi></h1>
    <b>{round ? `Round ${round} · ` : ''}Heat {heat}</b>
  </header>
  <div class="stack hero">
    <div class="face"><Portrait portrait={sheet.portrait} mood={isTakenOut(sheet) ? 'out' : 'ready'} /></div>
    <span class="stars"><Stars gumption={sheet.gumption} max={sheet.max} /></span>
    <h2 style:color={colour} aria-live="polite" data-testid="headline">{headline}</h2>
    {#if turn}
      <p class="small one-line doing" data-testid="doing">
        {turn.doing ? `${isolate(sheet.name)} ${turn.doing}.` : ''}
      </p>
    {/if}
    <div class="over">{@render notices()}</div>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="stack scrolls" aria-label="Your turn and sheet" tabindex="0">
    {#if turn}
      <Turn {seat} {turn} />
    {:else}
      <p class="card" data-testid="meanwhile"><b>{meanwhile}</b></p>
      {#if dice.some(({ face }) => face !== null)}<Rolled {dice} />{/if}
    {/if}
    {#if last && !turn?.result}
      <Rolled
        dice={[
          { die: 20, face: last.d20 },
          { die: 6, face: last.d6 },
        ]}
        result={last.result}
        lines={last.consequences}
      />
    {/if}
    <Sheet {sheet} isBrief={turn !== null} />
  </section>
  {#if toRoll.length > 0}
    {#key `${round} ${turnsTaken} ${toRoll.join()}`}<Rolling
        {seat}
        dice={toRoll}
        isReady={turn?.response !== null}
      />{/key}
  {/if}
</main>

<style>
  main {
    display: grid;
    padding: var(--space-3) var(--space-4);
    background: linear-gradient(var(--toon-sky), var(--bg) 62%);
    gap: var(--space-2) var(--space-4);
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  header > b {
    white-space: nowrap;
  }
  /* Over the portrait, so that nothing moves under the thumb. */
  .over {
    position: absolute;
    z-index: 1;
    max-height: 100%;
    inset: 0 0 auto;
    overflow-y: auto;
  }
  .hero {
    position: relative;
    min-height: 0;
    align-items: center;
    justify-content: center;
    gap: 2px;
    text-align: center;
  }
  .face {
    width: clamp(56px, 50dvh - 230px, 220px);
  }
  .face :global(img) {
    border-radius: var(--radius-card);
  }
  /* It keeps its room while empty, or choosing a response would move the buttons. */
  .doing {
    min-height: 1.3em;
    max-width: 100%;
    flex: none;
  }
  .stars {
    font-size: 24px;
  }
  h2 {
    display: -webkit-box;
    overflow: hidden;
    font: var(--size-hero) / 1.2 var(--font-display);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  @media (orientation: portrait) and (min-width: 640px) {
    main {
      padding-inline: calc(50% - 300px);
    }
  }
  @media (orientation: landscape) {
    main {
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 5fr) minmax(0, 8fr);
    }
    .hero {
      grid-area: 2 / 1 / 4;
    }
    .face {
      width: clamp(56px, 100dvh - 210px, min(30vw, 300px));
    }
    .doing {
      height: 2.6em;
      white-space: normal;
    }
    section {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
