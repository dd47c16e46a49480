<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { goalRule } from '#shared/battle/goal-table';
  import { isTimed } from '#shared/battle/goals';
  import type { Progress } from '#shared/battle/views';
  import { GOAL_ICONS } from './goal-icons';

  let { progress }: { progress: Progress } = $props();

  const Icon = $derived(progress.holdsObjective ? Flag : GOAL_ICONS[progress.kind]);
  const timed = $derived(isTimed(progress));
  const aim = $derived(timed && progress.turnLimit ? `to win after turn ${progress.turnLimit}` : 'to win');
  const score = $derived(goalRule(progress).badge(progress.have, progress.need));
  const label = $derived(`${score} ${aim}${progress.possible ? '' : ', no longer possible'}. ${progress.detail}`);
</script>

<span class={['progress', { impossible: !progress.possible }]} role="img" aria-label={label}>
  <Icon size="0.9em" />
  <span class="score">{score}</span>
</span>

<style>
  .progress {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.3em;
    font-weight: 800;
    white-space: nowrap;
  }
  .impossible {
    color: var(--refuse);
  }
  .impossible .score {
    text-decoration: line-through;
  }
</style>
