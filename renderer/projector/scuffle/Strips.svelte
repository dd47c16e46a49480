<script lang="ts">
  import type { ScufflePublicView } from '#shared/scuffle/views';
  import Portrait from '../../ui/scuffle/Portrait.svelte';
  import FittedText from '../FittedText.svelte';
  import { headlineOf } from './headline';
  import TurnStrip from './TurnStrip.svelte';

  /** What is happening beside a board: in a `narrow` place, in a `wide` one, or side by side in a `low` one. */
  let { view, shape }: { view: ScufflePublicView; shape: 'narrow' | 'wide' | 'low' } = $props();

  const upright = $derived(shape === 'narrow');
  const speaker = $derived(view.scene?.speech?.portrait);
  const fits: [number, number][] = $derived([
    [1.9, 1],
    [1.5, shape === 'low' ? 1 : 2],
    [1.1, upright ? 6 : 2],
    [0.875, upright ? 10 : 3],
  ]);
</script>

<!-- Text is fitted once, so it is set afresh when its place changes shape. -->
{#key `${shape} ${view.previous === null} ${view.attempt?.result?.success}`}
  <div class={['strips', shape]}>
    {#if view.attempt}
      <TurnStrip turn={view.attempt} testid="tv-attempt" {upright} loud={!view.previous} />
    {:else}
      {const { text, note, fill } = $derived(headlineOf(view))}
      <div class="headline toon-card" style:--fill={fill ?? 'var(--gumption)'} data-testid="tv-headline">
        {#if speaker}<div class="speaker"><Portrait portrait={speaker} mood="ready" /></div>{/if}
        <h1 dir="auto">
          {#key note}<FittedText {text} {fits} />{/key}
        </h1>
        {#if note}<p dir="auto">{note}</p>{/if}
      </div>
    {/if}
    {#if view.previous}<TurnStrip turn={view.previous} testid="tv-previous" {upright} />{/if}
  </div>
{/key}

<style>
  .strips {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    justify-content: center;
    height: 100%;
  }
  .headline {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7rem;
    align-items: center;
    justify-content: center;
    min-width: 0;
    padding: 0.05rem 0.5rem;
    text-align: center;
  }
  h1 {
    min-width: 0;
  }
  .speaker {
    flex: none;
    align-self: end;
    width: 3.2rem;
  }
  .narrow p {
    width: 100%;
  }
  :not(.narrow) > .headline {
    flex-wrap: nowrap;
  }
  :not(.narrow) > .headline p {
    flex: none;
    max-width: 35%;
  }
  .low {
    flex-direction: row;
  }
  .low > :global(*) {
    flex: 1;
  }
  .low > :global([data-testid='tv-previous']) {
    flex: 1.5;
  }
  .low :global(.loud .result) {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
</style>
