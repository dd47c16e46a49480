<script lang="ts">
  import type { Die } from '#shared/dice';
  import type { HeroOrder, HeroView } from '#shared/scuffle/hero-view';
  import OwnDice from '../OwnDice.svelte';
  import type { Seat } from '../seat.svelte';

  let { seat, dice, isReady }: { seat: Seat<HeroView, HeroOrder>; dice: Die[]; isReady: boolean } = $props();

  let isTyping = $state(false);

  const names = $derived(
    dice.length > 1 && dice[0] === dice[1] ? `2d${dice[0]}` : dice.map((die) => `d${die}`).join(' and '),
  );
  const labelled = $derived(
    dice.map((die, index) => ({ die, label: `The ${dice[0] === dice[1] ? ['first ', 'second '][index] : ''}d${die}` })),
  );
</script>

<div class="actions">
  <button class="button" disabled={!isReady} onclick={() => (isTyping = true)}>My dice</button>
  <button class="button main" disabled={!isReady} onclick={() => seat.order({ do: 'roll' })}>Roll {names}</button>
</div>
{#if isTyping}
  <OwnDice dice={labelled} onroll={(faces) => seat.order({ do: 'roll', faces })} onclose={() => (isTyping = false)} />
{/if}
