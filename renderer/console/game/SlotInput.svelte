<script lang="ts">
  import type { Snippet } from 'svelte';
  import { cardName, isRed, parseCard, RANKS, SUIT_NAMES, SUITS } from '#shared/cards';
  import { facesOf } from '#shared/dice';
  import SuitIcon from '../../ui/SuitIcon.svelte';
  import type { DiceEntry, Slot } from './dice-entry.svelte';

  let { entry, of, label }: { entry: DiceEntry; of: Slot; label?: Snippet } = $props();

  const active = $derived(entry.target?.key === of.key && entry.target.via === of.via);
  const partial = $derived(active ? entry.partial : '');
</script>

{#if of.kind === 'die'}
  {const { die } = $derived(of.asked)}
  <div class={['die', { active, many: die > 8 }]} role="group" aria-label={of.asked.label}>
    <span class="label row-of">
      {#if label}{@render label()}{:else}<span class="one-line">{of.asked.label}</span>{/if}
      {#if partial}<span class="go-text small">{partial}… <kbd>Enter</kbd></span>{/if}
    </span>
    <span class="keys" style:--across={die === 20 ? 'var(--twenty-across, 10)' : die}>
      {#each facesOf(die) as face (face)}
        <button class="button" aria-pressed={face === of.face} onclick={() => entry.give(of, face)}>
          {face}
        </button>
      {/each}
    </span>
  </div>
{:else}
  <div class={['stack', { active }]} role="group" aria-label="The card">
    <span class="keys" style:--across={RANKS.length}>
      {#each RANKS as rank (rank)}
        <button class="button" aria-pressed={rank === partial} onclick={() => (entry.partial = rank)}>{rank}</button>
      {/each}
    </span>
    <span class="keys" style:--across={SUITS.length}>
      {#each SUITS as suit (suit)}
        {const card = $derived(parseCard(partial + suit))}
        <button
          class="button paper"
          style:color="var(--suit-{isRed(`A${suit}`) ? 'red' : 'black'})"
          aria-label={card ? cardName(card) : SUIT_NAMES[suit]}
          disabled={!card}
          onclick={() => card && entry.give(of, card)}
        >
          <span class="suit"><SuitIcon {suit} /></span><kbd>{suit}</kbd>
        </button>
      {/each}
    </span>
  </div>
{/if}

<style>
  .die {
    display: grid;
    grid-template-columns: var(--label-width, 5.6em) 1fr;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    color: var(--text-2);
  }
  .many {
    grid-template-columns: 1fr;
  }
  @container (min-width: 640px) {
    .die {
      --twenty-across: 20;
      grid-template-columns: var(--label-width, 9.5em) 1fr;
    }
  }
  .label {
    min-width: 0;
  }
  .keys {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: var(--space-1);
  }
  .button {
    padding: 0;
    font-weight: 800;
  }
  .active {
    color: var(--text);
  }
  .active .button[aria-pressed='false'] {
    box-shadow: inset 0 0 0 1px var(--edge);
  }
  .suit {
    width: 1.1em;
  }
</style>
