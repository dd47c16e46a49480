<script lang="ts">
  import { cardName } from '#shared/cards';
  import DieFace from '../../ui/DieFace.svelte';
  import PlayingCard from '../../ui/PlayingCard.svelte';
  import type { DiceEntry, Slot } from './dice-entry.svelte';

  let { entry, slots }: { entry: DiceEntry; slots: readonly Slot[] } = $props();
</script>

<!-- Dice and a card that are in. A click on one retypes it. -->
{#each slots as slot (slot.key)}
  {const chosen = $derived(entry.retyping?.key === slot.key)}
  {const name = $derived(slot.kind === 'die' ? `${slot.asked.label}: ${slot.face}` : slot.card && cardName(slot.card))}
  <button
    class={{ chosen }}
    aria-label="Retype {name}"
    title="Retype ({name})"
    onclick={() => entry.retype(chosen ? undefined : slot)}
  >
    {#if slot.kind === 'die'}<DieFace die={slot.asked.die} face={slot.face} />{:else}<PlayingCard
        card={slot.card}
      />{/if}
  </button>
{/each}

<style>
  button {
    display: flex;
    flex: none;
    border-radius: var(--radius-chip);
  }
  button:hover,
  .chosen {
    outline: 2px solid var(--go);
    outline-offset: 1px;
  }
</style>
