<script lang="ts">
  import type { GameLine } from '#shared/lab/figures';
  import { byFirstIn } from '#shared/lab/verdict';
  import { AS_IT_STANDS, type Progress, type RunView } from '#shared/lab/views';
  import type { Laboratory } from './laboratory.svelte';
  import Comparison from './plots/Comparison.svelte';
  import FirstTurn from './plots/FirstTurn.svelte';
  import Lengths from './plots/Lengths.svelte';
  import LossMap from './plots/LossMap.svelte';
  import Offers from './plots/Offers.svelte';
  import Units from './plots/Units.svelte';
  import Verdict from './plots/Verdict.svelte';
  import Replay from './replay/Replay.svelte';
  import WatchOne from './replay/WatchOne.svelte';
  import { battles, playedBy } from './words';

  let { lab, run, progress }: { lab: Laboratory; run: Omit<RunView, 'progress'>; progress: Progress } = $props();

  const ASIDES = { running: ' so far', cancelled: ', then cancelled', failed: ', then a failure', done: '' };

  let watched = $state.raw<GameLine | null>(null);
  const figures = $derived(progress.figures[lab.variant]);
  const label = $derived(run.changes[lab.variant - 1]?.label ?? AS_IT_STANDS);
  const isStale = $derived(run.version !== lab.subject?.version);
  const warning = $derived.by(() => {
    if (isStale) return 'These figures are from before the latest change. Run again to bring them up to date.';
    const isBloodless = figures && figures.games > 0 && figures.units.every(({ dealt }) => dealt === 0);
    return isBloodless
      ? 'No damage was dealt. Can the sides get at each other? Walls, locked doors or narrow gaps may keep them apart.'
      : null;
  });
</script>

{#if figures}
  <div class="plots" data-testid="lab-results" data-state={progress.state}>
    {#if progress.search}
      <Offers {lab} {run} {progress} search={progress.search} warning={run.applied ? null : warning} />
    {:else}
      <Verdict
        {figures}
        waiting={lab.isRunning}
        detail="{label} · {battles(figures.games)}{ASIDES[progress.state]} · {playedBy(run.levels)} · seed {run.seed}"
        {warning}
        assumptions={run.assumptions}
      />
    {/if}
    <FirstTurn byFirst={byFirstIn(progress.figures, run.changes, lab.variant)} />
    {#if !progress.search}<Comparison {lab} {run} all={progress.figures} />{/if}
    <Lengths {figures} />
    <Units {figures} {label} />
    <LossMap losses={figures.losses} scene={run.scene}>
      <WatchOne {figures} variant={lab.variant} onpick={(game) => (watched = game)} />
    </LossMap>
  </div>
{/if}
{#if watched}
  <Replay
    game={watched}
    variant={lab.variant}
    about="{run.name} · {label} · {playedBy(run.levels)}"
    onclose={() => (watched = null)}
  />
{/if}

<style>
  .plots {
    display: grid;
    flex: 1 0 auto;
    gap: var(--space-3);
    grid-template: auto minmax(13em, auto) minmax(20em, 1fr) / minmax(0, 8fr) minmax(0, 5fr);
  }
  @container (width < 860px) {
    .plots {
      grid-template: auto auto auto 14em 26em 22em / minmax(0, 1fr);
    }
  }
</style>
