<script lang="ts">
  import type { BattlePublicView } from '#shared/battle/views';
  import { BADGES } from '../../ui/emblems';
  import { factions } from '../../ui/factions.svelte';
  import HouseMark from '../../ui/HouseMark.svelte';
  import { PHASE_NAMES } from '../../ui/phases';
  import { actionNow, sideToAct } from '../battle/turn';
  import FittedText from '../FittedText.svelte';

  let { view }: { view: BattlePublicView } = $props();

  const PHASES = ['event', 'action', 'recovery'] as const;
  const acting = $derived(sideToAct(view));
  const { turnLimit } = $derived(view.sides.red.progress);
  const words = $derived(
    acting
      ? `${factions[acting].name} · Turn ${view.turn}${turnLimit ? ` of ${turnLimit}` : ''}`
      : view.result
        ? 'Battle over'
        : PHASE_NAMES[view.phase],
  );
</script>

<section
  style:background={acting && `var(--${BADGES[acting].fill})`}
  style:color={acting && `var(--${BADGES[acting].ink})`}
>
  <p data-testid="tv-turn">
    <FittedText
      text={words}
      fits={[
        [1.8, 1],
        [1.4, 1],
        [1.1, 2],
        [0.875, 4],
      ]}
    />
  </p>
  {#if acting}
    <ol>
      {#each PHASES as phase (phase)}
        <li aria-current={phase === view.phase ? 'step' : undefined}>
          {(phase === view.phase && actionNow(view)) || PHASE_NAMES[phase]}
        </li>
      {/each}
    </ol>
  {/if}
  {#if view.scene.house}<div class="house"><HouseMark house={view.scene.house} /></div>{/if}
</section>

<style>
  section {
    display: grid;
    min-height: 3.9rem;
    padding: 0.2rem 0.4rem;
    align-content: center;
    gap: 0.2rem;
    border-radius: 0.75rem;
    background: var(--raised);
    text-align: center;
  }
  p {
    font: 1rem / 1.1 var(--font-display);
  }
  .house {
    font-size: 0.75rem;
    line-height: 1.1;
  }
  ol {
    display: flex;
    justify-content: center;
    font-weight: 600;
  }
  li {
    padding: 0.05rem 0.55rem;
    border-radius: 0.4rem;
    white-space: nowrap;
  }
  [aria-current] {
    background: var(--ink);
    color: var(--text);
    font-weight: 800;
  }
</style>
