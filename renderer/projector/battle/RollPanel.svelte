<script lang="ts">
  import Warning from '@lucide/svelte/icons/triangle-exclamation-point';
  import type { Figure, RollShown } from '#shared/battle/views';
  import FittedText from '../FittedText.svelte';
  import RollDice from './RollDice.svelte';

  let { roll, figures }: { roll: RollShown; figures: Figure[] } = $props();

  /** A total is huge; a formula such as "d6+d8A + 10" has to be smaller. */
  const short = $derived((roll.result?.figure.length ?? 0) <= 3);
  /** A total stands beside a pair of dice, which leaves the force above its room. */
  const abreast = $derived(roll.result !== null && roll.dice.length <= 2 && !roll.dice[0]?.side);
</script>

<section data-testid="tv-roll">
  <div class={['roll', { abreast }]}>
    {#if roll.title && !(abreast && (roll.alert || !short))}<h2>
        <FittedText text={roll.title} fits={[[0.875, 4]]} />
      </h2>{/if}
    {#key roll.key}<RollDice dice={roll.dice} modifier={roll.modifier} {figures} />{/key}
    {#if roll.result}
      <p class="result">
        <span class={['figure', { short }]}>
          <FittedText
            text={roll.result.figure}
            fits={short
              ? [[3, 1]]
              : [
                  [1.4, 1],
                  [1.1, 4],
                ]}
          />
        </span>
        {#if roll.result.label}<FittedText
            text={roll.result.label}
            fits={abreast
              ? [[0.95, 1]]
              : [
                  [1.5, 1],
                  [1, 2],
                ]}
          />{/if}
      </p>
    {/if}
  </div>
  {#if roll.alert}
    <div class="alert">
      <h2>
        <Warning size="1.3rem" /><FittedText
          text={roll.alert.title}
          fits={[
            [1.5, 1],
            [1.1, 2],
          ]}
        />
      </h2>
      {#if roll.alert.text}<FittedText text={roll.alert.text} fits={[[0.875, 20]]} />{/if}
    </div>
  {/if}
</section>

<style>
  section {
    overflow: hidden;
    border-radius: 0.75rem;
    background: var(--card);
  }
  .roll {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    padding: 0.15rem 0.4rem 0.1rem;
    text-align: center;
  }
  .roll h2 {
    color: var(--text-2);
    font-weight: 600;
  }
  .result {
    display: flex;
    align-items: baseline;
    justify-content: center;
    gap: 0.45rem;
    font: 1rem / 1.15 var(--font-display);
  }
  .abreast {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-evenly;
  }
  .abreast h2 {
    width: 100%;
  }
  .abreast .result {
    flex-direction: column;
    align-items: center;
    gap: 0;
  }
  .figure {
    min-width: 0;
  }
  .short {
    flex: none;
    margin: -0.3rem 0 -0.55rem;
  }
  .alert {
    padding: 0.1rem 0.6rem 0.25rem;
    background: var(--refuse);
    color: var(--ink);
    font-weight: 800;
    line-height: 1.08;
  }
  .alert h2 {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    font: 1rem / 1.08 var(--font-display);
  }
</style>
