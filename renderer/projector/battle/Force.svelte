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
  /** Six rows without their damage tracks. */
  const LIST = 13.6;
  /** The usual height is kept free, so that the rows stay put as panels come and go. */
  const PANEL = { least: 8, usual: 10.2, most: 15 };
  /** A force of more units has no tracks to give up to a tall panel. */
  const SMALL_FORCE = 6;

  const measured = new Measured();
  const { height: headerPixels } = $derived(measured);

  const acting = $derived(sideToAct(view));
  const figures = $derived(view.scene.figures.filter((figure) => figure.side === side));
  const heldId = $derived(showing.held?.figure);
  const involved = $derived(heldId ? [heldId] : involvedIn(view.action));
  const asked = $derived(acting ?? view.scene.figures.find(({ id }) => id === heldId)?.side ?? 'red');
  /** The prompt follows each turn of a drag, and the news only who is held. */
  const outline = $derived(side === asked ? showing.handOutline : JSON.stringify([heldId, showing.held?.targets]));
  const tallest = $derived(
    band
      ? height - PADDING
      : clamp(
          height - PADDING - headerPixels / remPixels() - LIST,
          PANEL.least,
          figures.length > SMALL_FORCE ? PANEL.usual : PANEL.most,
        ),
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
      turn={side === acting ? { number: view.turn, phase: view.phase, action: actionNow(view) } : null}
    />
  </div>
  <ForceList {figures} facts={view.facts} {involved} />
  <div class="panel" style:min-height="{Math.min(tallest, PANEL.usual)}rem">
    <Shrunk {tallest} content={[view, outline]}>
      {#if side === asked}<PromptPanel {view} />{:else}<NewsPanel {view} />{#if view.scene.house}<div class="house">
            <HouseMark house={view.scene.house} />
          </div>{/if}{/if}
    </Shrunk>
  </div>
</section>

<style>
  .house {
    margin-top: 0.3rem;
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
