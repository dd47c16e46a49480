<script lang="ts">
  import { SIDES } from '#shared/battle/terms';
  import type { BattlePublicView } from '#shared/battle/views';
  import { distance } from '#shared/geometry/points';
  import { PHASE_NAMES } from '../../ui/phases';
  import FramedBoard from '../FramedBoard.svelte';
  import { pictureRems } from '../rem';
  import { showing } from '../showing.svelte';
  import Bulletin from './Bulletin.svelte';
  import { Covered } from './covered.svelte';
  import Force from './Force.svelte';
  import Headline from './Headline.svelte';
  import ResultBanner from './ResultBanner.svelte';
  import { screenLayout } from './screen-layout';
  import { captionIsLow, hasLettersAtFoot, sideToAct } from './turn';

  let { view }: { view: BattlePublicView } = $props();

  const room = $derived(pictureRems());
  const { shape, force, strip } = $derived(screenLayout(room, view.scene.table));
  const low = $derived(captionIsLow(view));
  /** In a close-up, any unit may displace the grid's letters to the bottom edge. */
  const flush = $derived(low && !showing.focus && !hasLettersAtFoot(view));
  const move = $derived(showing.held?.move);
  /** How far the ghost is drawn from its unit, by which the benchmark knows which position of the mouse it answers. */
  const direct = $derived(move?.legs[0]?.[0] && distance(move.legs[0][0], move.at));
  /** Stands in the headline while neither side's header shows the turn. */
  const stage = $derived(sideToAct(view) ? null : view.result ? 'Battle over' : PHASE_NAMES[view.phase]);

  const covered = new Covered();
</script>

<div class={['battle', shape]} style:--force="{force}rem" style:--strip="{strip}rem">
  {#each SIDES as side (side)}
    <Force {view} {side} band={shape !== 'beside'} height={shape === 'beside' ? room.height : force} />
  {/each}
  <div
    class="table"
    data-direct={direct}
    style:--caption={strip > 0 ? '-1.15rem' : flush ? '0.95rem' : '2.2rem'}
    {@attach (table) => covered.watch(table, [view, flush])}
  >
    <FramedBoard scene={view.scene} action={view.action} covered={covered.boxes} />
    <Bulletin {view} />
    {#if view.result}
      <ResultBanner {...view.result} figures={view.scene.figures} sides={view.sides} />
    {/if}
  </div>
  <div class={['caption', strip === 0 && ['over', { low, flush, away: move }]]}>
    <Headline parts={view.headline} {stage} />
  </div>
</div>

<style>
  .battle {
    display: grid;
    height: 100%;
  }
  .beside {
    grid-template:
      'red headline blue' var(--strip)
      'red table blue' minmax(0, 1fr)
      / var(--force) minmax(0, 1fr) var(--force);
  }
  .below {
    grid-template:
      'headline headline' var(--strip)
      'table table' minmax(0, 1fr)
      'red blue' var(--force)
      / minmax(0, 1fr) minmax(0, 1fr);
  }
  .around {
    grid-template:
      'red' var(--force)
      'headline' var(--strip)
      'table' minmax(0, 1fr)
      'blue' var(--force)
      / minmax(0, 1fr);
  }
  .table {
    --board-ground: var(--bg);
    position: relative;
    grid-area: table;
  }
  .caption {
    display: grid;
    grid-area: headline;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
    will-change: transform;
  }
  /* It leaves the grid's letters and numbers clear, at whichever edge they are. */
  .over {
    grid-area: table;
    align-self: start;
    margin: 1.9rem 2rem;
  }
  .over :global(header) {
    max-width: 100%;
    justify-self: center;
    padding: 0.1rem 0.8rem;
    border-radius: 0.6rem;
    background: color-mix(in srgb, var(--bg) 88%, transparent);
  }
  .low {
    align-self: end;
  }
  /* With no letters at the foot it goes right down, and the scale bar makes way. */
  .flush {
    margin-bottom: 0.65rem;
  }
  .away {
    opacity: 0;
  }
</style>
