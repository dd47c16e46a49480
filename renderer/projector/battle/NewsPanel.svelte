<script lang="ts">
  // What has just happened, which gives way to the profile of a unit in the referee's hand.
  import type { BattlePublicView } from '#shared/battle/views';
  import FittedText from '../FittedText.svelte';
  import { showing } from '../showing.svelte';
  import CardPanel from './CardPanel.svelte';
  import ProfilePanel from './ProfilePanel.svelte';
  import RollPanel from './RollPanel.svelte';

  let { view }: { view: BattlePublicView } = $props();

  const { held } = $derived(showing);
  /** Until the next is drawn, the card on show would be last turn's. */
  const card = $derived(view.prompt?.kind === 'card' ? null : view.card);
</script>

{#if held}<ProfilePanel {view} {held} />{/if}
<div class={{ away: held }}>
  {#if view.roll}<RollPanel roll={view.roll} figures={view.scene.figures} />{/if}
  {#if card}<CardPanel shown={card} brief={view.roll !== null} />{/if}
  {#if !card && !view.roll}
    <h2>
      <FittedText
        text={view.title}
        fits={[
          [1.5, 3],
          [1.1, 7],
        ]}
      />
    </h2>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
  }
  /* Still laid out, or its dice and card would tumble again when they came back. */
  .away {
    height: 0;
    overflow: hidden;
    visibility: hidden;
  }
  h2 {
    color: var(--text-2);
    font: 1rem / 1.17 var(--font-display);
  }
</style>
