<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import type { Phase } from '#shared/battle/model';
  import { SIDE_NAMES, type Side } from '#shared/battle/terms';
  import type { Progress } from '#shared/battle/views';
  import { capitalise } from '#shared/words';
  import { BADGES } from '../../ui/emblems';
  import { PHASE_NAMES } from '../../ui/phases';
  import ProgressBadge from '../../ui/ProgressBadge.svelte';

  interface Props {
    side: Side;
    player: string;
    progress: Progress;
    /** Null unless it is this side's. */
    turn: { number: number; phase: Phase } | null;
  }

  let { side, player, progress, turn }: Props = $props();
</script>

<header style:--side="var(--{side}-text)">
  <div class="who">
    <h2>{SIDE_NAMES[side]}</h2>
    <span class="player">{player === SIDE_NAMES[side] ? '' : player}</span>
    <span class="progress"><ProgressBadge {progress} /></span>
  </div>
  {#if turn}
    <p
      class="strip turn"
      data-testid="tv-turn"
      style:background="var(--{BADGES[side].fill})"
      style:color="var(--{BADGES[side].ink})"
    >
      {#if progress.turnLimit}
        <span>Turn {turn.number} of {progress.turnLimit}</span>
      {:else}
        <span>{SIDE_NAMES[side]} · Turn {turn.number}</span>
      {/if}
      <span class="phase">{PHASE_NAMES[turn.phase]}</span>
    </p>
  {:else}
    <p class="strip detail">{capitalise(progress.detail)}</p>
  {/if}
  {#if !progress.possible}
    <p class="impossible"><Ban size="1em" /> Can no longer win</p>
  {/if}
</header>

<style>
  .who {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    height: 1.8rem;
    margin-bottom: 0.25rem;
  }
  h2 {
    color: var(--side);
    font: 1.75rem / 1 var(--font-display);
  }
  .player,
  .detail {
    overflow: hidden;
    color: var(--text-2);
    font-size: 0.875rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .player {
    flex: 1;
  }
  .progress {
    display: flex;
    font: 1.25rem var(--font-display);
  }
  .strip {
    height: 1.7rem;
  }
  .detail {
    border-top: 0.125rem solid var(--side);
    line-height: 1.6rem;
  }
  .turn {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0 0.25rem 0 0.5rem;
    border-radius: 0.45rem;
    box-shadow: 0 0 0 0.09rem var(--paper);
    font: 1.15rem var(--font-display);
    white-space: nowrap;
    animation: arrive var(--move) var(--ease);
  }
  .phase {
    padding: 0 0.4rem;
    border-radius: 0.3rem;
    background: var(--ink);
    color: var(--text);
    font: 800 0.875rem / 1.3rem var(--font-text);
  }
  .impossible {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    margin-top: 0.15rem;
    color: var(--refuse);
    font-size: 0.875rem;
    font-weight: 800;
  }
  @keyframes arrive {
    from {
      transform: scale(1.08);
    }
  }
</style>
