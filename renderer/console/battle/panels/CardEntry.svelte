<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import { cardName, isRed, parseCard, RANKS, SUIT_NAMES, SUITS } from '#shared/cards';
  import SuitIcon from '../../../ui/SuitIcon.svelte';
  import AskFrame from '../../game/AskFrame.svelte';
  import type { DiceEntry } from '../../game/dice-entry.svelte';

  let { entry }: { entry: DiceEntry } = $props();

  const slot = $derived(entry.target?.kind === 'card' ? entry.target : null);
  const retyping = $derived(entry.retyping?.kind === 'card');
  const partial = $derived(slot ? entry.partial : '');
</script>

<AskFrame {entry} away={!slot} question={retyping ? 'Retype the card' : 'Drew a real card? Type or click'}>
  {#snippet keys()}<kbd>8</kbd><kbd>H</kbd>{/snippet}
  {#snippet chance()}<Layers />{retyping ? 'Draw afresh' : 'Draw a card'}{/snippet}
  <div class="stack" role="group" aria-label="The card">
    <span class="keypad active" style:--across={RANKS.length}>
      {#each RANKS as rank (rank)}
        <button class="button" aria-pressed={rank === partial} onclick={() => (entry.partial = rank)}>{rank}</button>
      {/each}
    </span>
    <span class="keypad" style:--across={SUITS.length}>
      {#each SUITS as suit (suit)}
        {const card = $derived(parseCard(partial + suit))}
        <button
          class="button paper"
          style:color="var(--suit-{isRed(`A${suit}`) ? 'red' : 'black'})"
          aria-label={card ? cardName(card) : SUIT_NAMES[suit]}
          disabled={!card}
          onclick={() => slot && card && entry.give(slot, card)}
        >
          <span class="suit"><SuitIcon {suit} /></span><kbd>{suit}</kbd>
        </button>
      {/each}
    </span>
  </div>
</AskFrame>

<style>
  .suit {
    width: 1.1em;
  }
</style>
