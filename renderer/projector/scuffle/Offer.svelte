<script lang="ts">
  import type { AttemptShown } from '#shared/scuffle/views';
  import FittedText from '../FittedText.svelte';
  import TurnStrip from './TurnStrip.svelte';
  import { TWIST_NAMES } from './words';

  /** `bare` is for a screen that shows the roll elsewhere. */
  let { attempt, offer, bare = false }: { attempt: AttemptShown; offer: [string, string]; bare?: boolean } = $props();

  const twist = $derived(attempt.result?.twist);
</script>

<div class="centre">
  {#if !bare}<TurnStrip turn={attempt} testid="tv-attempt" />{/if}
  <section data-testid="tv-offer" style:--number={twist === 'snag' ? 'var(--heat)' : 'var(--go)'}>
    <h1 class="toon-shout">{twist ? `Choose your ${TWIST_NAMES[twist]}!` : 'Choose!'}</h1>
    <ol>
      {#each offer as text, index (index)}
        <li class="toon-card toon-pop">
          <b class="toon-card">{index + 1}</b>
          <p dir="auto">
            <FittedText
              {text}
              fits={[
                [1.7, 3],
                [1.35, 4],
                [1.1, 5],
                [0.875, 6],
              ]}
            />
          </p>
        </li>
      {/each}
    </ol>
  </section>
</div>

<style>
  .centre {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    justify-content: space-evenly;
    max-width: 46rem;
    height: 100%;
    margin: auto;
  }
  h1 {
    margin-bottom: 0.5rem;
    font-size: clamp(2rem, 16cqh, 3rem);
    text-align: center;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1rem;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.8rem;
    align-items: center;
    min-height: 7rem;
    padding: 0.3rem 0.7rem;
    rotate: -1deg;
  }
  li + li {
    rotate: 1deg;
  }
  b {
    width: 3.2rem;
    border-radius: 50%;
    font-size: 2.5rem;
    text-align: center;
    --fill: var(--number);
  }
  @container (width < 33rem) and (height > 22rem) {
    ol {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
