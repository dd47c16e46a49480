<script lang="ts">
  import type { Side } from '#shared/battle/terms';
  import type { BattlePublicView } from '#shared/battle/views';
  import { clamp } from '#shared/clamp';
  import HouseMark from '../../ui/HouseMark.svelte';
  import { Measured } from '../../ui/measured.svelte';
  import { remPixels } from '../rem';
  import { showing } from '../showing.svelte';
  import Shrunk from '../Shrunk.svelte';
  import ForceHeader from './ForceHeader.svelte';
  import ForceList from './ForceList.svelte';
  import NewsPanel from './NewsPanel.svelte';
  import PromptPanel from './PromptPanel.svelte';
  import { actionNow, involvedIn, sideToAct } from './turn';

  interface Props {
    view: BattlePublicView;
    side: Side;
    /** It is wider than it is tall, so its panel stands beside its list. */
    band: boolean;
    /** In rems, as are the lengths below. */
    height: number;
  }

  let { view, side, band, height }: Props = $props();

  const PADDING = 1.5;
  /** The list keeps room for six names. */
  const LEAST_LIST = 8;
  /** Room is kept for a tall panel, as far as the rows can spare it, so that they stay put as panels come and go. */
  const KEPT = { least: 9.2, most: 13.6 };
  const ROW = 2.88;
  const GAPS = 0.4;

  const measured = new Measured();
  const { height: headerPixels } = $derived(measured);

  const acting = $derived(sideToAct(view));
  const figures = $derived(view.scene.figures.filter((figure) => figure.side === side));
  const heldId = $derived(showing.held?.figure);
  const involved = $derived(heldId ? [heldId] : involvedIn(view.action));
  const asked = $derived(acting ?? view.scene.figures.find(({ id }) => id === heldId)?.side ?? 'red');
  /** The prompt is fitted again as a drag's outcome changes, and the news only when another unit is picked up. */
  const outline = $derived(
    side === asked ? showing.handOutline : JSON.stringify([heldId, showing.held?.targets, !showing.odds]),
  );
  const free = $derived(height - PADDING - (band ? 0 : headerPixels / remPixels()));
  const tallest = $derived(free - (band ? 0 : LEAST_LIST));
  const kept = $derived(band ? KEPT.least : clamp(free - GAPS - ROW * figures.length, KEPT.least, KEPT.most));
  /** An attack's dice and a recovery's stay with the side that threw them, and any others lie by the card. */
  const hasRoll = $derived(view.roll?.side ? view.roll.side === side : side !== asked);
  /** Both panels in full would leave the list only its names. */
  const rollsUnderResult = $derived(
    hasRoll && view.prompt?.kind === 'roll' && !!(view.phase === 'recovery' ? view.roll?.result : view.roll?.alert),
  );
</script>

<section
  class={['force', { band, acting: side === acting || side === view.result?.outcome }]}
  style:grid-area={side}
  style:--glow="color-mix(in srgb, var(--{side}-fill) 34%, var(--bg))"
  data-testid="tv-force-{side}"
>
  <div {@attach measured.watch}>
    <ForceHeader
      {side}
      {...view.sides[side]}
      hasKey={side !== asked && !view.result}
      turn={side === acting ? { number: view.turn, phase: view.phase, action: actionNow(view) } : null}
    />
  </div>
  <ForceList {figures} facts={view.facts} {involved} />
  <div class="panel" style:min-height="{Math.min(tallest, kept)}rem">
    <Shrunk {tallest} content={[view, outline]}>
      <div class="parts">
        <NewsPanel {view} {hasRoll} hasRest={side !== asked} />
        {#if side === asked}
          <PromptPanel {view} brief={rollsUnderResult} />
        {:else if view.scene.house}
          <div class="house"><HouseMark house={view.scene.house} /></div>
        {/if}
      </div>
    </Shrunk>
  </div>
</section>

<style>
  .parts {
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
  }
  .house {
    color: var(--text-2);
    font-size: 0.875rem;
    line-height: 1.1;
  }
  .force {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.2rem 0.7rem;
    padding: 0.75rem;
    contain: strict;
  }
  /* A number of several digits widens its badge, and keeps its size. */
  .force :global(.badge) {
    width: auto;
    min-width: var(--size);
  }
  .force :global(.badge b) {
    font-size: 1em;
  }
  .band {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) min(12rem, 48%);
  }
  /* Each part that a step changes is a layer, so that nothing round it or behind it is painted again. */
  .force > :global(*) {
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
    height: 4rem;
    background: linear-gradient(color-mix(in srgb, var(--glow) 40%, transparent), transparent);
  }
  .force::after {
    height: 11rem;
    background: linear-gradient(var(--glow), transparent);
  }
  .acting::before,
  .force:not(.acting)::after {
    opacity: 0;
  }
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
    margin: 0 -0.3rem;
  }
  .band .panel {
    grid-area: 1 / 2 / 3;
    align-content: center;
    margin: 0;
  }
</style>
