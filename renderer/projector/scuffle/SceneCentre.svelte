<script lang="ts">
  import type { SceneShown, ScufflePublicView } from '#shared/scuffle/views';
  import FittedText from '../FittedText.svelte';
  import Attempt from './Attempt.svelte';
  import Figure from './Figure.svelte';
  import { shortlist } from './shortlist';
  import TurnStrip from './TurnStrip.svelte';

  let { view, scene }: { view: ScufflePublicView; scene: SceneShown } = $props();

  const WORDS: [number, number][] = [
    [3, 2],
    [2.4, 3],
    [1.9, 4],
    [1.6, 5],
    [1.3, 6],
    [1, 9],
  ];

  const { speech } = $derived(scene);
  /** Whether there is more to look at than the characters. */
  const busy = $derived(speech !== null || view.previous !== null);
  const { shown, more } = $derived(
    shortlist(
      scene.characters.filter(({ speaking }) => !speaking),
      speech ? 4 : 6,
      () => 0,
    ),
  );
</script>

<div class={['stage', { talking: speech }]}>
  {#if view.attempt}
    <div class="check" data-testid="tv-attempt"><Attempt attempt={view.attempt} /></div>
  {:else}
    {#if speech}
      {const { name, portrait, hero, words } = $derived(speech)}
      {#key name}
        <div class="speaker toon-pop" data-testid="tv-speaker">
          <Figure {name} {portrait} large fill={hero ? 'var(--go)' : 'var(--gumption)'} />
        </div>
      {/key}
      {#key `${name} ${words}`}
        <div class={['balloon toon-card toon-pop', { wordless: !words }]} data-testid="tv-speech">
          <svg viewBox="0 0 60 50" aria-hidden="true"><path d="M60 4Q36 26 3 44Q36 46 60 34" /></svg>
          {#if words}<p dir="auto"><FittedText text={words} fits={WORDS} /></p>{:else}<i></i><i></i><i></i>{/if}
        </div>
      {/key}
    {/if}
    <div class={['others', { busy }]} style:--count={shown.length + Math.min(more, 1)}>
      {#each shown as { name, portrait }, index (index)}
        <div data-testid="tv-character"><Figure {name} {portrait} large={!busy && shown.length <= 3} /></div>
      {/each}
      {#if more > 0}<p class="more toon-card">+{more} more</p>{/if}
    </div>
    {#if view.previous}<div class="result"><TurnStrip turn={view.previous} testid="tv-previous" loud /></div>{/if}
  {/if}
</div>

<style>
  .stage {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.4rem 2rem;
    align-items: end;
    height: 100%;
  }
  .talking:not(:has(.check)) {
    grid-template: 'speaker balloon' minmax(0, 1fr) 'speaker others' auto / auto minmax(0, 1fr);
    max-width: 50rem;
    margin: auto;
  }
  .check {
    grid-row: span 2;
    justify-self: center;
    width: min(100%, 46rem);
    height: 100%;
    container-type: size;
  }
  .speaker {
    grid-area: speaker;
    width: min(100cqh - 2rem, 42cqw);
    transform-origin: bottom;
  }
  .balloon {
    position: relative;
    display: flex;
    grid-area: balloon;
    gap: 0.6rem;
    place-self: end start;
    justify-content: center;
    width: 100%;
    padding: 0.8rem 1.2rem;
    border-radius: 1.8rem;
    line-height: 1.12;
    rotate: -1deg;
    text-align: center;
    text-wrap: balance;
    transform-origin: left;
  }
  .balloon p {
    min-width: 0;
  }
  .wordless {
    width: auto;
    margin-bottom: 1.5rem;
    padding: 2rem;
  }
  i {
    width: 1.1rem;
    height: 1.1rem;
    border-radius: 50%;
    background: var(--ink);
  }
  /* The tail's open end covers the balloon's edge. */
  svg {
    position: absolute;
    top: calc(50% - 1rem);
    right: calc(100% - 0.02rem);
    width: 3rem;
    overflow: visible;
    fill: var(--paper);
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 3.2;
  }
  .others {
    display: flex;
    gap: 1rem;
    align-items: end;
    justify-content: center;
    --most: min(100cqh - 4rem, 14rem);
  }
  .others > div {
    width: min(var(--most), (100% + 1rem) / var(--count) - 1rem);
  }
  .busy {
    --most: min(100cqh - 9rem, 9rem);
  }
  .talking .others {
    grid-area: others;
    justify-content: end;
    --most: min(6.5rem, 32cqh);
  }
  .more {
    padding: 0.1rem 0.5rem;
    white-space: nowrap;
  }
  .result {
    justify-self: center;
    width: min(100%, 40rem);
  }
</style>
