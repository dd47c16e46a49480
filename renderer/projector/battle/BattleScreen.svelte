<script lang="ts">
  import { SIDES } from '#shared/battle/terms';
  import type { BattlePublicView } from '#shared/battle/views';
  import FramedBoard from '../FramedBoard.svelte';
  import { PHASE_NAMES } from '../../ui/phases';
  import CardPanel from './CardPanel.svelte';
  import ForceHeader from './ForceHeader.svelte';
  import ForceList from './ForceList.svelte';
  import Headline from './Headline.svelte';
  import Reason from './Reason.svelte';
  import ResultBanner from './ResultBanner.svelte';
  import RollPanel from './RollPanel.svelte';
  import { involvedIn, sideToAct } from './turn';

  let { view }: { view: BattlePublicView } = $props();

  /** A force of more units than this needs all the room that the panel under it is not using. */
  const LARGE_FORCE = 30;

  const acting = $derived(sideToAct(view));
  const involved = $derived(involvedIn(view.action));
  /** Stands in the headline while neither side's header shows the turn. */
  const stage = $derived(acting ? null : view.result ? 'Battle over' : PHASE_NAMES[view.phase]);
</script>

<div class="battle">
  {#each SIDES as side (side)}
    {const figures = $derived(view.scene.figures.filter((figure) => figure.side === side))}
    <section
      class={['force', side, { acting: side === acting || side === view.result?.outcome }]}
      data-testid="tv-force-{side}"
    >
      <ForceHeader
        {side}
        {...view.sides[side]}
        turn={side === acting ? { number: view.turn, phase: view.phase } : null}
      />
      <ForceList {figures} {involved} />
      <div class={['panel', { held: figures.length <= LARGE_FORCE }]}>
        {#if side === 'red'}
          <CardPanel shown={view.card} awaited={acting !== null && view.phase === 'event'} title={view.title} />
        {:else if view.roll}
          <RollPanel roll={view.roll} figures={view.scene.figures} />
        {/if}
      </div>
    </section>
  {/each}
  <Headline parts={view.headline} {stage} />
  <div class="table">
    <FramedBoard scene={view.scene} action={view.action} />
    <Reason {view} />
    {#if view.result}
      <ResultBanner
        {...view.result}
        player={view.result.outcome === 'draw' ? '' : view.sides[view.result.outcome].player}
      />
    {/if}
  </div>
</div>

<style>
  .battle {
    display: grid;
    grid-template:
      'red headline blue' 2.9rem
      'red table blue' minmax(0, 1fr)
      / 15rem minmax(0, 1fr) 15rem;
    height: 100%;
  }
  .force {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.25rem;
    padding: 0.75rem;
    contain: strict;
  }
  /* Each part that a step changes is a layer, so that nothing round it or behind it is painted again. */
  .force > :global(*),
  .battle > :global(header) {
    will-change: transform;
  }
  .force::before,
  .force::after {
    position: absolute;
    z-index: -1;
    content: '';
    inset: 0 0 auto;
    will-change: opacity;
  }
  .force::before {
    height: 12%;
    background: linear-gradient(color-mix(in srgb, var(--glow) 40%, transparent), transparent);
  }
  .force::after {
    height: 32%;
    background: linear-gradient(var(--glow), transparent);
  }
  .acting::before,
  .force:not(.acting)::after {
    opacity: 0;
  }
  .red {
    grid-area: red;
    --glow: #5c1c24;
  }
  .blue {
    grid-area: blue;
    --glow: #17436b;
  }
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
  }
  /* Room for an ordinary roll, so that the rows above stay put as rolls come and go. */
  .held {
    min-height: 12.25rem;
  }
  .table {
    position: relative;
    grid-area: table;
    margin: 0 -0.4rem 0.35rem;
  }
</style>
