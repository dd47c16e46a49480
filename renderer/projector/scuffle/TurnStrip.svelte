<script lang="ts">
  import type { AttemptShown } from '#shared/scuffle/views';
  import DieFace from '../../ui/DieFace.svelte';
  import FittedText from '../FittedText.svelte';
  import Deed from './Deed.svelte';
  import TwistChip from './TwistChip.svelte';
  import { needsOf, sumText, outcomeText, verdictOf } from './words';

  interface Props {
    turn: AttemptShown;
    testid: string;
    /** Stacks the parts, for a narrow place. */
    upright?: boolean;
    /** It is the headline, so its verdict has a result's full size. */
    loud?: boolean;
  }

  let { turn, testid, upright = false, loud = false }: Props = $props();

  const { result, consequences } = $derived(turn);
  const sum = $derived(sumText(turn));
  const deedLines = $derived(upright && consequences.length === 0 ? 2 : 1);
</script>

<section class={['toon-card', { upright, loud }]} data-testid={testid}>
  <div class="roll">
    <div class="dice"><DieFace die={20} face={turn.d20} /><DieFace die={6} face={turn.d6} /></div>
    {#if result}
      <div class="result">
        <b class={['verdict', result.success ? 'success' : 'failure']}>{verdictOf(result.success)}</b>
        {#if result.twist}<TwistChip twist={result.twist} />{/if}
      </div>
    {/if}
  </div>
  <div class="words">
    <p>
      <Deed
        {turn}
        fits={loud
          ? [
              [1.5, 1],
              [1.1, 2],
              [0.875, upright ? 3 : 2],
              [0.75, upright ? 5 : 3],
            ]
          : [
              [0.875, deedLines],
              [0.75, deedLines + 1],
            ]}
      />
    </p>
    {#if consequences.length > 0}
      {const text = $derived(outcomeText(turn))}
      <p class="told">
        <FittedText
          {text}
          fits={[
            [1.1, 1],
            [0.875, upright ? 3 : 2],
            [0.75, upright ? 5 : 3],
          ]}
        />
      </p>
    {:else}
      <p class="told terms">
        <span>{needsOf(turn)}</span>
        {#if sum}<span>{sum}</span>{/if}
      </p>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    gap: 0.15rem 0.7rem;
    align-items: center;
    min-width: 0;
    padding: 0.2rem 0.6rem;
    border-color: var(--edge);
    border-width: 0.08rem;
    box-shadow: none;
    color: var(--text);
    font-size: 0.875rem;
    --fill: var(--ink);
  }
  .roll,
  .dice {
    display: flex;
    flex: none;
    gap: 0.1rem 0.4rem;
    align-items: center;
    justify-content: center;
  }
  .dice {
    gap: 0.1rem;
    font-size: 0.9rem;
  }
  .result {
    display: grid;
    justify-items: center;
  }
  .verdict {
    font-size: 1.4rem;
    line-height: 1;
  }
  .success {
    color: var(--gumption);
  }
  .failure {
    color: var(--pinned);
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  .told {
    color: var(--gumption);
    font: 800 1rem / 1.15 var(--font-text);
  }
  .terms {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1em;
  }
  .upright .terms {
    justify-content: center;
    font-size: 0.875rem;
  }
  .loud .dice {
    font-size: 1.3rem;
  }
  .loud .verdict {
    font-size: 3rem;
  }
  .upright {
    flex-direction: column;
    align-items: stretch;
    justify-content: center;
    padding-inline: 0.4rem;
    text-align: center;
  }
  .upright .roll {
    flex-wrap: wrap;
  }
  .upright .words {
    flex: none;
  }
</style>
