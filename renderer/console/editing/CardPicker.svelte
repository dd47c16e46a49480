<script lang="ts">
  import { cardName, DECK, isRed, RANKS, rankOf, SUIT_NAMES, suitOf, SUITS, type Card } from '#shared/cards';
  import SuitIcon from '../../ui/SuitIcon.svelte';

  let { cards, onchange }: { cards: Card[]; onchange: (cards: Card[]) => void } = $props();

  const STEPS: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -RANKS.length - 1,
    ArrowDown: RANKS.length + 1,
  };

  const hasAll = (group: readonly Card[]) => group.every((card) => cards.includes(card));

  /** An event with no card could never happen, so the last one stays. */
  function toggle(group: readonly Card[]): void {
    const next = hasAll(group) ? cards.filter((card) => !group.includes(card)) : [...cards, ...group];
    if (next.length > 0) onchange(next);
  }

  /** The deck is one stop for Tab, and the arrows move within it. */
  function step(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const by = STEPS[event.key];
    if (by === undefined) return;
    event.preventDefault();
    const places = [...event.currentTarget.children];
    const next = places[places.findIndex((place) => place === event.target) + by];
    if (next instanceof HTMLButtonElement) next.focus();
  }
</script>

{#snippet place(label: string, group: readonly Card[], look: string, first = false)}
  {const [card = 'AS'] = $derived(group)}
  <button
    type="button"
    class={[look, { red: isRed(card) }]}
    aria-label={label}
    title={label}
    aria-pressed={hasAll(group)}
    tabindex={first ? 0 : -1}
    onclick={() => toggle(group)}
  >
    {#if look === 'rank'}{rankOf(card)}{:else}<SuitIcon suit={suitOf(card)} />{/if}
  </button>
{/snippet}

<div class="deck" role="toolbar" tabindex="-1" aria-label="Cards that trigger it" onkeydown={step}>
  <span></span>
  {#each RANKS as rank (rank)}
    {const group = DECK.filter((card) => rankOf(card) === rank)}
    {@render place(`Every ${rank}`, group, 'rank', rank === 'A')}
  {/each}
  {#each SUITS as suit (suit)}
    {const group = DECK.filter((card) => suitOf(card) === suit)}
    {@render place(`All ${SUIT_NAMES[suit]}`, group, 'suit')}
    {#each group as card (card)}{@render place(cardName(card), [card], 'one')}{/each}
  {/each}
</div>

<style>
  .deck {
    display: grid;
    grid-template-columns: repeat(14, minmax(0, 1fr));
    gap: 2px;
  }
  button {
    height: 1.75em;
    border-radius: 4px;
    color: var(--text-2);
    font-weight: 800;
  }
  button:hover {
    filter: brightness(1.3);
  }
  button[aria-pressed='true'] {
    color: var(--go);
  }
  .one {
    background: var(--raised);
    color: var(--edge);
  }
  .one[aria-pressed='true'] {
    outline-offset: 1px;
    background: var(--paper);
    color: var(--suit-black);
  }
  .one.red[aria-pressed='true'] {
    color: var(--suit-red);
  }
</style>
