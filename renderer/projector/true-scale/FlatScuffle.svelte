<script lang="ts">
  import type { Marker, ScufflePublicView } from '#shared/scuffle/views';
  import DieFace from '../../ui/DieFace.svelte';
  import FittedText from '../FittedText.svelte';
  import { headlineOf } from '../scuffle/headline';
  import MarkerBoard from '../scuffle/MarkerBoard.svelte';
  import Offer from '../scuffle/Offer.svelte';
  import { deedOf, needsOf, TWIST_NAMES, verdictOf } from '../scuffle/words';
  import Flat from './Flat.svelte';
  import '../scuffle/toon.css';

  let { view, markers }: { view: ScufflePublicView; markers: readonly Marker[] } = $props();

  const { attempt } = $derived(view);
</script>

<Flat>
  {#snippet strip(fits)}
    {#if view.round}<p>Round {view.round}</p>{/if}
    <p class="heat">Heat {view.heat}</p>
    <h1 dir="auto">
      {#key attempt?.result?.success}<FittedText
          text={attempt ? deedOf(attempt) : headlineOf(view).text}
          {fits}
        />{/key}
    </h1>
    {#if attempt}
      <p data-testid="tv-attempt">
        <span class="die"><DieFace die={20} face={attempt.d20} /></span>
        <span class="die"><DieFace die={6} face={attempt.d6} /></span>
        {attempt.result ? verdictOf(attempt.result.success) : needsOf(attempt)}
        {#if attempt.result?.twist}<span class="heat">{TWIST_NAMES[attempt.result.twist]}</span>{/if}
      </p>
    {/if}
  {/snippet}
  <MarkerBoard {view} {markers} />
  {#if attempt?.offer}<div class="offer"><Offer {attempt} offer={attempt.offer} bare /></div>{/if}
</Flat>

<style>
  .heat {
    color: var(--heat);
  }
  /* It lies over the board, which must not shift under the miniatures. */
  .offer {
    position: absolute;
    inset: 0;
    padding: 0.75rem;
    background: #0c102080;
    container-type: size;
    font-family: var(--font-display);
    line-height: 1.15;
  }
  .die {
    font-size: 0.55em;
  }
</style>
