<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import LogOut from '@lucide/svelte/icons/log-out';
  import Skull from '@lucide/svelte/icons/skull';
  import type { Progress } from '#shared/battle/views';

  let { progress }: { progress: Progress } = $props();

  const Icon = $derived(progress.kind === 'exit' ? LogOut : progress.holdsObjective ? Flag : Skull);
  const score = $derived(`${progress.have} of ${progress.need}`);
  const label = $derived(`${score} to win${progress.possible ? '' : ', no longer possible'}. ${progress.detail}`);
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
