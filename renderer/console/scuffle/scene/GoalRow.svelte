<script lang="ts">
  import type { Goal, GoalSheet } from '#shared/scuffle/model';
  import { isReached, MOST_SEGMENTS } from '#shared/scuffle/terms';
  import Clock from '../../../ui/scuffle/Clock.svelte';
  import Stepper from '../../shell/Stepper.svelte';
  import ListedRow from './ListedRow.svelte';

  interface Props {
    goal: Goal;
    edit: (changes: Partial<GoalSheet>, visit?: string) => unknown;
    onfill: (filled: number) => unknown;
    onremove: () => unknown;
  }

  let { goal, edit, onfill, onremove }: Props = $props();

  const { name, filled, size } = $derived(goal);
</script>

<ListedRow kind="goal" sheet={goal} tone={isReached(goal) && 'go-text'} {edit} {onremove}>
  {#snippet picture()}
    <button
      class="clock"
      aria-label="Fill a segment of {name}"
      title="Fill a segment"
      disabled={isReached(goal)}
      onclick={() => onfill(filled + 1)}
    >
      <Clock {filled} {size} />
    </button>
  {/snippet}
  {#snippet figure()}<b>{filled} of {size}</b>{/snippet}
  <div class="card row-of">
    <b class="grow">Successes</b>
    <Stepper label="Successes so far" value={filled} max={size} onchange={onfill} />
    <span class="muted">of</span>
    <Stepper label="Successes needed" value={size} min={1} max={MOST_SEGMENTS} onchange={(size) => edit({ size })} />
  </div>
</ListedRow>

<style>
  .clock {
    font-size: 2em;
    opacity: 1;
  }
  b {
    white-space: nowrap;
  }
</style>
