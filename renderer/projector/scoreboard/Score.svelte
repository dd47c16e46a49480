<script lang="ts">
  import { SIDE_NAMES, type Side } from '#shared/battle/terms';
  import type { Progress } from '#shared/battle/views';
  import { capitalise } from '#shared/words';
  import ProgressBadge from '../../ui/ProgressBadge.svelte';

  let { side, player, progress }: { side: Side; player: string; progress: Progress } = $props();
</script>

<header>
  <h2>{SIDE_NAMES[side]}</h2>
  <span class="score"><ProgressBadge {progress} /></span>
  <p dir="auto">{player === SIDE_NAMES[side] ? '' : player}</p>
  <p class={['detail', { impossible: !progress.possible }]}>
    {progress.possible ? capitalise(progress.detail) : 'Can no longer win'}
  </p>
</header>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(5.5rem, 1fr) minmax(0, auto);
    align-items: baseline;
    gap: 0 0.5rem;
    padding: 0 0.3rem 0.3rem;
    border-bottom: 0.125rem solid var(--side);
  }
  h2 {
    color: var(--side);
    font: 2.6rem / 1.05 var(--font-display);
  }
  .score {
    justify-self: end;
    font: 2.6rem / 1.05 var(--font-display);
  }
  p {
    overflow: hidden;
    color: var(--text-2);
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .detail {
    text-align: right;
  }
  .impossible {
    color: var(--refuse);
    font-weight: 800;
  }
</style>
