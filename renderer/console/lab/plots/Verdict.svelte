<script lang="ts">
  import { OUTCOMES, type Figures } from '#shared/lab/figures';
  import { describeSpread, spreadOf } from '#shared/lab/spread';
  import { shareOf } from '#shared/lab/statistics';
  import { outcomeName, verdictOn } from '#shared/lab/verdict';
  import { grouped } from '#shared/words';
  import { factions } from '../../../ui/factions.svelte';
  import { interval } from '../words';
  import OutcomeBar from './OutcomeBar.svelte';

  interface Props {
    figures: Figures;
    waiting: boolean;
    detail: string;
    warning: string | null;
    assumptions: string[];
  }

  let { figures, waiting, detail, warning, assumptions }: Props = $props();

  const nothingYet = $derived(waiting ? 'The first battle is being played…' : 'No battle was finished');
  const spread = $derived(describeSpread(figures.bySetUp, factions));
  const fragile = $derived(spreadOf(figures.bySetUp)?.fragile);
</script>

<section class="card stack" aria-label="Verdict">
  <header>
    <h1 class="display" aria-live={waiting ? 'off' : 'polite'}>
      {figures.games > 0 ? verdictOn(figures, factions) : nothingYet}
    </h1>
    <p class="muted one-line" title={detail}>{detail}</p>
  </header>
  <OutcomeBar counts={figures} large />
  {#if warning}
    <p class="small refuse-text one-line" title={warning}>{warning}</p>
  {:else}
    <ul class="row-of small muted">
      {#each OUTCOMES as outcome (outcome)}
        <li data-testid="lab-{outcome}">
          {outcomeName(outcome, factions)}: <b>{grouped(figures[outcome])}</b>
          ({interval(shareOf(figures[outcome], figures.games))})
        </li>
      {/each}
      <li>Brackets and white strips: 95% intervals</li>
    </ul>
  {/if}
  {#if figures.games > 0}
    <p class={['small', fragile ? 'refuse-text' : 'muted']} data-testid="lab-range">
      {spread ?? 'Too few decided battles to tell how much deployment and style of play matter.'}
    </p>
  {/if}
  {#if assumptions.length > 0}<p class="small" data-testid="lab-assumptions">{assumptions.join(' ')}</p>{/if}
</section>

<style>
  section {
    justify-content: space-between;
    gap: 6px;
    padding: var(--space-3) var(--space-4) var(--space-2);
  }
  h1 {
    font-size: calc(var(--size-hero) * 0.85);
  }
  ul {
    flex-wrap: wrap;
    justify-content: space-between;
    row-gap: 0;
  }
  b {
    color: var(--text);
  }
</style>
