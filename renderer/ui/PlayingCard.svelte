<script lang="ts">
  import { cardName, isRed, rankOf, suitOf, type Card } from '#shared/cards';
  import SuitIcon from './SuitIcon.svelte';

  let { card }: { card: Card | null } = $props();
</script>

{#key card}
  {#if card}
    <span class={['card', 'face', { red: isRed(card) }]} role="img" aria-label={cardName(card)}>
      {rankOf(card)}
      <SuitIcon suit={suitOf(card)} />
    </span>
  {:else}
    <span class="card back" role="img" aria-label="face-down card">
      <svg viewBox="0 0 24 24"><path d="M12 0q1.5 10.5 12 12q-10.5 1.5-12 12q-1.5-10.5-12-12q10.5-1.5 12-12Z" /></svg>
    </span>
  {/if}
{/key}

<style>
  .card {
    display: inline-flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    /* The card's own type is 1.25em, so this is 2.3em by 3.15em of its parent's. */
    width: 1.84em;
    height: 2.52em;
    border-radius: 0.2em;
    font: 1.25em / 1.05 var(--font-display);
    vertical-align: middle;
  }
  .face {
    background: var(--paper);
    color: var(--suit-black);
    animation: flip var(--reveal) var(--ease);
  }
  .red {
    color: var(--suit-red);
  }
  .back {
    border: 0.1em solid var(--paper);
    background: repeating-conic-gradient(var(--toon-sky) 0 15deg, var(--toon-ray) 0 30deg);
  }
  .back svg {
    width: 0.9em;
    fill: var(--paper);
  }
  @keyframes flip {
    from {
      transform: perspective(10em) rotateY(80deg) scale(1.15);
    }
  }
</style>
