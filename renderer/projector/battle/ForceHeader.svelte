<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import type { Phase } from '#shared/battle/model';
  import type { Side } from '#shared/battle/terms';
  import type { Progress } from '#shared/battle/views';
  import { capitalise } from '#shared/words';
  import SideEmblem from '../../ui/SideEmblem.svelte';
  import { BADGES } from '../../ui/emblems';
  import { factions } from '../../ui/factions.svelte';
  import { PHASE_NAMES } from '../../ui/phases';
  import ProgressBadge from '../../ui/ProgressBadge.svelte';
  import FittedText from '../FittedText.svelte';
  import DiceKey from './DiceKey.svelte';
  import { emsOf } from './force-layout';

  interface Props {
    side: Side;
    player: string;
    progress: Progress;
    /** The key to the rows' dice stands where the turn would. */
    hasKey: boolean;
    /** Null unless it is this side's. */
    turn: { number: number; phase: Phase; action: string | null } | null;
  }

  let { side, player, progress, hasKey, turn }: Props = $props();

  /** A longer name leaves no room for the turn, and stands just above it anyway. */
  const LONGEST_IN_STRIP = 5;
  const LEAST_ON_ONE_LINE = 1.1;

  const { name, emblem } = $derived(factions[side]);
</script>

<header style:--side="var(--{side}-text)">
  <div class="who">
    {#if emblem}<span class="emblem"><SideEmblem {emblem} size="1.4rem" /></span>{/if}
    <h2 style:--wanted="{emsOf(name) * LEAST_ON_ONE_LINE}rem">
      <FittedText
        text={name}
        fits={[
          [1.55, 1],
          [1.35, 1],
          [LEAST_ON_ONE_LINE, 1],
          [0.875, 6],
        ]}
      />
    </h2>
    <span class="progress"><ProgressBadge {progress} /></span>
  </div>
  {#if player && player !== name}<p class="player" dir="auto">{player}</p>{/if}
  {#if turn}
    <p
      class="strip turn"
      data-testid="tv-turn"
      style:background="var(--{BADGES[side].fill})"
      style:color="var(--{BADGES[side].ink})"
    >
      {#if progress.turnLimit}
        <span>Turn {turn.number}{turn.action || progress.turnLimit > 99 ? '/' : ' of '}{progress.turnLimit}</span>
      {:else}
        <span>{name.length > LONGEST_IN_STRIP || turn.action ? '' : `${name} · `}Turn {turn.number}</span>
      {/if}
      <span class="phase">{turn.action?.replace(' of ', '/') ?? PHASE_NAMES[turn.phase]}</span>
    </p>
  {:else if hasKey}
    <div class="strip"><DiceKey /></div>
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
    flex-wrap: wrap;
    gap: 0 0.45rem;
    min-height: 1.6rem;
  }
  .emblem {
    display: flex;
    margin-right: -0.15rem;
    color: var(--side);
  }
  /* A name that the score would squeeze sends the score to a line of its own. */
  h2 {
    min-width: 0;
    flex: 1 1 min(var(--wanted), 9rem, 100% - 1.8rem);
    color: var(--side);
    font: 1rem / 1.05 var(--font-display);
  }
  .player,
  .detail {
    color: var(--text-2);
    font-size: 0.875rem;
    line-height: 1.05;
    overflow-wrap: anywhere;
    text-align: left;
  }
  .progress {
    display: flex;
    margin-left: auto;
    font: 1.2rem / 1.05 var(--font-display);
  }
  .strip {
    min-height: 1.75rem;
  }
  .detail {
    display: flex;
    align-items: center;
    border-top: 0.125rem solid var(--side);
  }
  .turn {
    min-height: 1.35rem;
    margin-block: 0.2rem;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0 0.15rem 0 0.4rem;
    border-radius: 0.45rem;
    box-shadow: 0 0 0 0.09rem var(--paper);
    font: 1rem var(--font-display);
    white-space: nowrap;
    animation: arrive var(--move) var(--ease);
  }
  .phase {
    padding: 0 0.3rem;
    border-radius: 0.3rem;
    background: var(--ink);
    color: var(--text);
    font: 800 0.875rem / 1.1rem var(--font-text);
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
