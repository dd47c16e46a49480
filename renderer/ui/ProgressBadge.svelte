<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import LogOut from '@lucide/svelte/icons/log-out';
  import Shield from '@lucide/svelte/icons/shield';
  import Skull from '@lucide/svelte/icons/skull';
  import { isTimed } from '#shared/battle/goals';
  import type { Progress } from '#shared/battle/views';

  let { progress }: { progress: Progress } = $props();

  const ICONS = { destroy: Skull, exit: LogOut, hold: Flag, survive: Shield };

  const Icon = $derived(progress.holdsObjective ? Flag : ICONS[progress.kind]);
  const timed = $derived(isTimed(progress));
  const aim = $derived(timed && progress.turnLimit ? `to win after turn ${progress.turnLimit}` : 'to win');
  const score = $derived(
    progress.kind === 'survive' ? `Keep ${progress.need}` : `${progress.have} of ${progress.need}`,
  );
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
