<script lang="ts">
  import type { AttemptShown } from '#shared/scuffle/views';
  import DieFace from '../../ui/DieFace.svelte';
  import SituationChip from '../../ui/scuffle/SituationChip.svelte';
  import Burst from './Burst.svelte';
  import Deed from './Deed.svelte';
  import TwistChip from './TwistChip.svelte';
  import { CHOICES, needsOf, sumText, verdictOf } from './words';

  let { attempt }: { attempt: AttemptShown } = $props();

  const { result, situation, doing, d20, d6 } = $derived(attempt);
  const sum = $derived(sumText(attempt));
</script>

<div class="attempt">
  <div class="roll">
    <div class="dice">
      <span class={['d20', { awaited: d20 === null }]}><DieFace die={20} face={d20} /></span>
      <span class={['d6', { awaited: d6 === null }]}><DieFace die={6} face={d6} /></span>
    </div>
    <p class="needs toon-card">
      {needsOf(attempt)}
      {#if sum}<span>{sum}</span>{/if}
    </p>
  </div>
  {#if result}
    {#key `${d20} ${d6} ${result.success}`}
      <Burst fill={result.success ? 'var(--gumption)' : 'var(--pinned)'}>
        <p>
          <Deed
            turn={attempt}
            fits={[
              [1.45, 1],
              [1.3, 2],
              [1.1, 2],
              [0.875, 3],
              [0.75, 4],
            ]}
          />
        </p>
        <h1 class="verdict toon-shout">{verdictOf(result.success)}</h1>
        {#if result.twist}<p class="twist"><TwistChip twist={result.twist} /></p>{/if}
      </Burst>
    {/key}
  {:else}
    {#key attempt.hero}
      <div class="balloon toon-card toon-pop">
        <h1>
          <Deed
            turn={attempt}
            fits={[
              [3, 1],
              [2.2, 2],
              [1.8, 2],
              [1.5, 3],
              [1.2, 3],
              [0.875, 5],
            ]}
          />
        </h1>
        {#if situation}
          <p class="situation">
            <SituationChip {situation} />
            {#if doing === null}<span>{CHOICES[situation]}</span>{/if}
          </p>
        {/if}
      </div>
    {/key}
  {/if}
</div>

<style>
  .attempt {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: center;
    width: 100%;
    height: 100%;
    --beside: 12.5rem;
  }
  .roll {
    display: grid;
    flex: none;
    gap: 0.3rem;
    justify-items: center;
    width: 12rem;
  }
  .dice {
    display: flex;
    align-items: end;
    font-size: min(3.6rem, 22cqh);
  }
  .dice span {
    display: flex;
  }
  .d20 {
    margin-bottom: 0.4em;
    rotate: -8deg;
  }
  .d6 {
    margin-left: -0.6em;
    font-size: 0.52em;
    rotate: 12deg;
  }
  .awaited {
    --edge: var(--paper);
  }
  /* An empty die is only an outline, which would be lost on a picture. */
  .dice .awaited :global(.outline) {
    fill: var(--ink);
  }
  .dice .awaited :global(text) {
    scale: 0.8;
    transform-origin: center;
  }
  .needs {
    display: grid;
    padding: 0.2rem 0.6rem;
    font-size: 1.4rem;
    rotate: -1.5deg;
    text-align: center;
    white-space: nowrap;
  }
  .needs span {
    font-size: 1.1rem;
  }
  .verdict {
    font-size: min(clamp(3rem, 27cqh, 4.3rem), (100cqw - var(--beside)) / 6);
  }
  .twist {
    font-size: min(clamp(1.2rem, 10cqh, 1.7rem), (100cqw - var(--beside)) / 13);
  }
  .balloon {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    max-width: 30rem;
    margin: 0 0.5rem;
    padding: clamp(0.3rem, 20cqh - 1.6rem, 1.5rem) 1rem;
    border-radius: 1.5rem;
    rotate: -1deg;
    text-align: center;
    text-wrap: balance;
  }
  .situation {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.6rem;
    align-items: center;
    justify-content: center;
    font-size: clamp(1rem, 10cqh, 1.5rem);
  }
  @container (width < 33rem) and (height > 18rem) {
    .attempt {
      flex-direction: column;
      --beside: 0rem;
    }
    .roll {
      display: flex;
      gap: 1rem;
      align-items: center;
      width: auto;
    }
    .dice {
      font-size: min(3.6rem, 12cqh);
    }
    .balloon {
      flex: none;
      width: 100%;
    }
  }
</style>
