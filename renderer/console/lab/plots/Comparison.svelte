<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { enemyOf } from '#shared/battle/terms';
  import type { Figures } from '#shared/lab/figures';
  import { gapOf } from '#shared/lab/verdict';
  import { AS_IT_STANDS, type Change, type RunView } from '#shared/lab/views';
  import { factions } from '../../../ui/factions.svelte';
  import type { Laboratory } from '../laboratory.svelte';
  import ApplyButton from './ApplyButton.svelte';
  import OutcomeBar from './OutcomeBar.svelte';
  import Plot from './Plot.svelte';

  let { lab, run, all }: { lab: Laboratory; run: Omit<RunView, 'progress'>; all: Figures[] } = $props();

  const gaps = $derived(all.map((figures) => (figures.games > 0 ? gapOf(figures) : Infinity)));
  const evenest = $derived(lab.isRunning ? -1 : gaps.indexOf(Math.min(...gaps)));

  const title = $derived.by(() => {
    if (run.changes.length === 0) return 'What would change it?';
    if (evenest < 0 || all.some(({ games }) => games === 0)) return 'The changes, side by side';
    return evenest === 0 ? 'None of these makes it more even' : `Closest to even: ${run.changes[evenest - 1]?.label}`;
  });

  /** One change of each kind, in favour of the side that is behind. */
  const ideas = $derived.by(() => {
    const [{ red = 0, blue = 0 } = {}] = all;
    const behind = red < blue ? 'red' : 'blue';
    const sides = { option: null, first: behind, more: behind, fewer: enemyOf(behind) };
    return Object.entries(sides).flatMap(
      ([kind, side]) =>
        lab.subject?.possibleChanges.find((change) => change.kind === kind && change.side === side) ?? [],
    );
  });

  async function tryOut(changes: Change[]): Promise<void> {
    for (const change of changes) if (!lab.changes.includes(change)) lab.toggle(change);
    await lab.start();
  }
</script>

<Plot
  name="Changes"
  {title}
  caption="{factions.red.tag} wins, draws and {factions.blue.tag} wins on the same seeds. Choose a row to plot it."
>
  <ul>
    {#each all as figures, variant (variant)}
      {const change = $derived(run.changes[variant - 1])}
      {const label = $derived(change?.label ?? AS_IT_STANDS)}
      <li>
        <button class="label" aria-pressed={lab.variant === variant} onclick={() => (lab.variant = variant)}>
          {label}
        </button>
        <OutcomeBar counts={figures} />
        <ApplyButton {lab} {change} isBest={variant === evenest} />
      </li>
    {/each}
  </ul>
  {#if run.changes.length === 0 && !lab.isRunning && lab.subject?.problem === null}
    <div class="tokens" role="group" aria-label="Changes worth trying">
      {#each ideas as change (change.id)}
        <button class="button idea" onclick={() => tryOut([change])}>
          <Plus /><span class="one-line">{change.label}</span>
        </button>
      {/each}
      <button class="button offer" onclick={() => tryOut(ideas)}>Try them all</button>
    </div>
  {/if}
</Plot>

<style>
  ul {
    display: grid;
    gap: 5px;
  }
  li {
    display: grid;
    align-items: center;
    gap: var(--space-2);
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) 4.8em;
  }
  .label {
    min-height: 1.9em;
    line-height: 1.1;
    overflow-wrap: anywhere;
    margin-left: -0.5em;
    padding: 0 0.5em;
    border-radius: var(--radius-chip);
    text-align: left;
  }
  .label:hover,
  .label[aria-pressed='true'] {
    background: var(--raised);
  }
  .label[aria-pressed='true'] {
    font-weight: 800;
  }
  .idea {
    max-width: 100%;
  }
</style>
