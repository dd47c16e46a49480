<script lang="ts">
  // What has just happened, which gives way to the profile of a unit in the referee's hand.
  import type { BattlePublicView } from '#shared/battle/views';
  import FittedText from '../FittedText.svelte';
  import { showing } from '../showing.svelte';
  import CardPanel from './CardPanel.svelte';
  import Odds from './Odds.svelte';
  import ProfilePanel from './ProfilePanel.svelte';
  import Reason from './Reason.svelte';
  import RollPanel from './RollPanel.svelte';
  import { cardOnShow } from './turn';

  /** Beside a board, the roll may be in one column and the rest in the other. */
  let {
    view,
    hasRoll = true,
    hasRest = true,
  }: { view: BattlePublicView; hasRoll?: boolean; hasRest?: boolean } = $props();

  const held = $derived(hasRest ? showing.held : null);
  const roll = $derived(hasRoll ? view.roll : null);
  const card = $derived(hasRest ? cardOnShow(view) : null);
  const odds = $derived(hasRest ? showing.odds : null);
  /** An event and dice together leave it no room. */
  const reason = $derived(hasRest && !view.result && !(card && !card.quiet && (roll ?? odds)) ? view.reason : null);
  const isEmpty = $derived(hasRest && !roll && !odds && !card && !reason);
</script>

{#if held}<ProfilePanel {view} {held} />{/if}
{#if roll || hasRest}
  <div class={{ away: held }}>
    {#if reason}<Reason {reason} />{/if}
    {#if roll}<RollPanel {roll} figures={view.scene.figures} />{/if}
    {#if card && !(card.quiet && reason && roll?.alert)}<CardPanel
        shown={card}
        brief={roll !== null || odds !== null}
      />{/if}
    {#if odds}<Odds {odds} />{/if}
    {#if isEmpty}
      <h2>
        <FittedText
          text={view.title}
          fits={[
            [1.5, 2],
            [1.1, 7],
          ]}
        />
      </h2>
    {/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
  }
  /* Still laid out, or its dice and card would tumble again when they came back. */
  .away {
    position: absolute;
    width: 100%;
    height: 0;
    overflow: hidden;
    visibility: hidden;
  }
  h2 {
    padding: 0 0.6rem;
    color: var(--text-2);
    font: 1rem / 1.17 var(--font-display);
  }
</style>
