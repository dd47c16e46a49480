<script lang="ts">
  import type { CardShown } from '#shared/battle/views';
  import PlayingCard from '../../../ui/PlayingCard.svelte';

  let { card }: { card: CardShown } = $props();
</script>

<div class="row-of" data-testid="card">
  <PlayingCard card={card.card} />
  <p class="grow"><b>{card.title}</b><span class="small muted">{card.text}</span></p>
</div>

<style>
  div {
    gap: var(--space-3);
    padding: var(--space-2) 14px;
    border-radius: 14px;
    background: var(--card);
  }
  /* The phone's own `.card` is a panel. */
  div :global(.card) {
    padding: 0;
  }
  span {
    display: block;
  }
</style>
