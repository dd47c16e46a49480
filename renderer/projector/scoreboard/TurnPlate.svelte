<script lang="ts">
  import { SIDE_NAMES } from '#shared/battle/terms';
  import type { BattlePublicView } from '#shared/battle/views';
  import { BADGES } from '../../ui/emblems';
  import { PHASE_NAMES } from '../../ui/phases';
  import { sideToAct } from '../battle/turn';

  let { view }: { view: BattlePublicView } = $props();

  const PHASES = ['event', 'action', 'recovery'] as const;
  const acting = $derived(sideToAct(view));
  const { turnLimit } = $derived(view.sides.red.progress);
</script>

<section
  style:background={acting && `var(--${BADGES[acting].fill})`}
  style:color={acting && `var(--${BADGES[acting].ink})`}
>
  <p data-testid="tv-turn">
    {#if acting}
      {SIDE_NAMES[acting]} · Turn {view.turn}{#if turnLimit}<small>&nbsp;of {turnLimit}</small>{/if}
    {:else}
      {view.result ? 'Battle over' : PHASE_NAMES[view.phase]}
    {/if}
  </p>
  {#if acting}
    <ol>
      {#each PHASES as phase (phase)}
        <li aria-current={phase === view.phase ? 'step' : undefined}>{PHASE_NAMES[phase]}</li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  section {
    display: grid;
    height: 4.7rem;
    align-content: center;
    gap: 0.2rem;
    border-radius: 0.75rem;
    background: var(--raised);
    text-align: center;
  }
  p {
    font: 2rem / 1.1 var(--font-display);
    white-space: nowrap;
  }
  small {
    font-size: 0.5em;
  }
  ol {
    display: flex;
    justify-content: center;
    font-weight: 600;
  }
  li {
    padding: 0.05rem 0.55rem;
    border-radius: 0.4rem;
  }
  [aria-current] {
    background: var(--ink);
    color: var(--text);
    font-weight: 800;
  }
</style>
