<script lang="ts">
  import { adviceOn, winsOf, type Advice } from '#shared/lab/fairness';
  import { leaderIn, type Figures } from '#shared/lab/figures';
  import { describeSpread, spreadOf } from '#shared/lab/spread';
  import { verdictOn } from '#shared/lab/verdict';
  import { AS_IT_STANDS, type Progress, type RunView, type Search } from '#shared/lab/views';
  import { count, percent, sentence } from '#shared/words';
  import { factions } from '../../../ui/factions.svelte';
  import type { Laboratory } from '../laboratory.svelte';
  import { battles, interval, playedBy } from '../words';
  import ApplyButton from './ApplyButton.svelte';
  import OutcomeBar from './OutcomeBar.svelte';

  interface Props {
    lab: Laboratory;
    run: Omit<RunView, 'progress'>;
    progress: Progress;
    search: Search;
    warning: string | null;
  }

  let { lab, run, progress, search, warning }: Props = $props();

  const [before, ...offers] = $derived(progress.figures);
  const shown = $derived(progress.figures[lab.variant]);

  const played = $derived(
    battles(progress.figures.at(-1)?.games ?? 0) +
      (offers.length > 0 ? ' each' : '') +
      (lab.isRunning ? ' so far' : ''),
  );

  const { title, text, best } = $derived.by((): Advice => {
    const { stage, tried, left } = search;
    if (progress.state === 'done' && before) return adviceOn(before, offers, tried, factions);
    const changes = count(tried, 'small change');
    const underWay = {
      measuring: { title: 'Is it fair already?', text: 'First, the battle as it stands.' },
      sifting: {
        title: `Trying ${changes}…`,
        text: `The hopeless ones are dropped early. Still in the running: ${left}.`,
      },
      confirming: { title: 'Confirming the fairest…', text: `The best of ${changes}, on fresh dice.` },
    };
    const unsure = offers.length > 0 ? 'These are not fully confirmed.' : 'No change had been found yet.';
    return { ...(lab.isRunning ? underWay[stage] : { title: 'Stopped early', text: unsure }), best: null };
  });

  /** Every row speaks of the side that was ahead, so that the figures can be compared. */
  function wordsFor(figures: Figures): string {
    if (figures.games === 0 || !before) return 'No battles yet.';
    const verdict = sentence(verdictOn(figures, factions));
    if (figures.draw === figures.games) return verdict;
    const side = leaderIn(before);
    const wins = winsOf(figures, side);
    return `${verdict} ${factions[side].whose} share of the wins: ${percent(wins.share)} (${interval(wins)}).`;
  }
</script>

<section class="card stack" aria-label="Balance">
  <header>
    <h1 class="display" aria-live="polite">{title}</h1>
    <p class="muted">{text}</p>
  </header>
  <ul>
    {#each progress.figures as figures, variant (variant)}
      {const change = $derived(run.changes[variant - 1])}
      <li class={{ chosen: lab.variant === variant }}>
        <button class="label" aria-pressed={lab.variant === variant} onclick={() => (lab.variant = variant)}>
          <b>{change?.label ?? AS_IT_STANDS}</b>
          <span class="small muted">{wordsFor(figures)}</span>
        </button>
        <OutcomeBar counts={figures} />
        <ApplyButton {lab} {change} isBest={variant === best} />
      </li>
    {/each}
  </ul>
  <footer class="small">
    {#if warning}
      <p class="refuse-text">{warning}</p>
    {:else if shown && spreadOf(shown.bySetUp)?.fragile && !lab.isRunning}
      <p class="refuse-text">{describeSpread(shown.bySetUp, factions)}</p>
    {/if}
    {#if run.assumptions.length > 0}<p>{run.assumptions.join(' ')}</p>{/if}
    <p class="muted">
      {played} · {playedBy(run.levels)} · seed {run.seed} · brackets are 95% intervals
    </p>
  </footer>
</section>

<style>
  section {
    grid-row: span 2;
    gap: 6px;
    padding: var(--space-3) var(--space-4) var(--space-2);
  }
  h1 {
    font-size: calc(var(--size-hero) * 0.85);
  }
  ul {
    display: grid;
    flex: 1;
    align-content: start;
    gap: 2px;
    margin: 0 -0.5em;
  }
  li {
    display: grid;
    align-items: center;
    gap: var(--space-2);
    padding-right: 0.5em;
    border-radius: var(--radius-chip);
    grid-template-columns: minmax(0, 1fr) 9.5em 4.8em;
  }
  li:hover,
  .chosen {
    background: var(--panel);
  }
  .chosen {
    box-shadow: inset 0 0 0 1px var(--edge);
  }
  .label {
    display: grid;
    padding: 0.3em 0 0.3em 0.5em;
    line-height: 1.2;
    text-align: left;
    overflow-wrap: anywhere;
  }
</style>
