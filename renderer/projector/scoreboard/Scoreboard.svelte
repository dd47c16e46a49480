<script lang="ts">
  import { SIDES } from '#shared/battle/terms';
  import type { BattlePublicView } from '#shared/battle/views';
  import CardPanel from '../battle/CardPanel.svelte';
  import Headline from '../battle/Headline.svelte';
  import ResultBanner from '../battle/ResultBanner.svelte';
  import RollPanel from '../battle/RollPanel.svelte';
  import { sideToAct } from '../battle/turn';
  import Army from './Army.svelte';
  import HeldObjectives from './HeldObjectives.svelte';
  import Score from './Score.svelte';
  import TurnPlate from './TurnPlate.svelte';

  let { view, tape }: { view: BattlePublicView; tape: NonNullable<BattlePublicView['tape']> } = $props();

  const acting = $derived(sideToAct(view));
</script>

<div class="scoreboard" data-testid="tv-scoreboard">
  {#each SIDES as side (side)}
    <section
      class={['force', side, { acting: side === acting || side === view.result?.outcome }]}
      data-testid="tv-force-{side}"
    >
      <Score {side} {...view.sides[side]} />
      <Army
        figures={view.scene.figures.filter((figure) => figure.side === side)}
        allowances={tape.allowances}
        action={view.action}
      />
    </section>
  {/each}
  <Headline parts={view.headline} stage={null} />
  <div class={['centre', { crowded: view.roll && tape.objectives.length > 1 }]}>
    <TurnPlate {view} />
    {#if view.turn > 0}<HeldObjectives objectives={tape.objectives} />{/if}
    <div class="card">
      <CardPanel shown={view.card} awaited={acting !== null && view.phase === 'event'} title={view.title} />
    </div>
    {#if view.roll}<RollPanel roll={view.roll} figures={view.scene.figures} />{/if}
  </div>
  {#if view.result}
    <ResultBanner
      {...view.result}
      player={view.result.outcome === 'draw' ? '' : view.sides[view.result.outcome].player}
    />
  {/if}
</div>

<style>
  .scoreboard {
    position: relative;
    display: grid;
    grid-template:
      'headline headline headline' 3.2rem
      'red centre blue' minmax(0, 1fr)
      / minmax(0, 1fr) 16.5rem minmax(0, 1fr);
    gap: 0.35rem 0.75rem;
    height: 100%;
    padding: 0 0.75rem 0.75rem;
  }
  .force {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4rem;
    padding: 0.6rem;
    border-radius: 0.9rem;
    background: color-mix(in srgb, var(--glow) 32%, var(--bg));
    contain: strict;
  }
  .acting {
    background: color-mix(in srgb, var(--glow) 75%, var(--bg));
    box-shadow: inset 0 0 0 0.12rem var(--side);
  }
  .red {
    grid-area: red;
    --glow: #5c1c24;
    --side: var(--red-text);
  }
  .blue {
    grid-area: blue;
    --glow: #17436b;
    --side: var(--blue-text);
  }
  .centre {
    display: flex;
    grid-area: centre;
    flex-direction: column;
    gap: 0.45rem;
    overflow: hidden;
  }
  .centre > :global(*) {
    flex: none;
  }
  .crowded > :global(:nth-last-child(-n + 2)) {
    zoom: 0.8;
  }
  /* It gives way, so that a long event never pushes the dice off the screen. */
  .centre > .card {
    min-height: 0;
    flex: 0 1 auto;
    overflow: hidden;
    border-radius: 0.75rem;
  }
  .card :global(section > .card) {
    font-size: 1.25rem;
  }
  .card > :global(h3) {
    padding: 1rem 0;
    text-align: center;
  }
</style>
