<script lang="ts">
  import type { SideAsk } from '#shared/battle/side-play';
  import { cardName, isRed, parseCard, RANKS, SUIT_NAMES, SUITS, type Rank, type Suit } from '#shared/cards';
  import { count } from '#shared/words';
  import SuitIcon from '../../../ui/SuitIcon.svelte';
  import type { SidePlay } from '../side-play.svelte';
  import News from './News.svelte';
  import Panel from './Panel.svelte';
  import Summary from './Summary.svelte';

  let { play, ask }: { play: SidePlay; ask: Extract<SideAsk, { kind: 'card' }> } = $props();

  let rank = $state<Rank>();
  let suit = $state<Suit>();
  const card = $derived(rank && suit ? parseCard(rank + suit) : null);
</script>

<Panel>
  {#if play.typing}
    <div class="keys" role="group" aria-label="Rank">
      {#each RANKS as each (each)}
        <button class="button" aria-pressed={each === rank} onclick={() => (rank = each)}>{each}</button>
      {/each}
    </div>
    <div class="row-of" role="group" aria-label="Suit">
      {#each SUITS as each (each)}
        <button
          class="button grow suit"
          style:color="var(--suit-{isRed(`A${each}`) ? 'red' : 'black'})"
          aria-label={SUIT_NAMES[each]}
          aria-pressed={each === suit}
          onclick={() => (suit = each)}
        >
          <SuitIcon suit={each} />
        </button>
      {/each}
    </div>
  {:else}
    <News view={play.view} />
    <Summary title="Your turn begins with a card" text="{count(ask.left, 'card')} in the deck." />
  {/if}
  {#snippet actions()}
    {#if play.typing}
      <button class="button" onclick={() => (play.typing = false)}>Back</button>
      <button class="button main" disabled={!card} onclick={() => card && play.give({ do: 'card', card })}>
        {card ? `The ${cardName(card)}` : 'Rank and suit'}
      </button>
    {:else}
      <button class="button" onclick={() => (play.typing = true)}>My card</button>
      <button class="button main" onclick={() => play.give({ do: 'chance' })}>Draw a card</button>
    {/if}
  {/snippet}
</Panel>

<style>
  .keys {
    display: grid;
    gap: var(--space-1);
    grid-template-columns: repeat(auto-fit, minmax(var(--touch), 1fr));
  }
  .button.suit {
    background: var(--paper);
    font-size: 24px;
  }
  .keys .button,
  .suit {
    padding: 0;
  }
  .button.suit[aria-pressed='true'] {
    box-shadow:
      inset 0 0 0 3px var(--go),
      inset 0 0 0 6px var(--ink);
  }
</style>
