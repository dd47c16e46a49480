<script lang="ts">
  import type { BattleView } from '#shared/battle/views';
  import PlayingCard from '../../../ui/PlayingCard.svelte';
  import type { DiceEntry } from '../../game/dice-entry.svelte';
  import Given from '../../game/Given.svelte';

  let { view, entry }: { view: BattleView; entry: DiceEntry } = $props();

  const cards = $derived(entry.given.filter(({ kind }) => kind === 'card'));
  const drawing = $derived(view.battle.phase === 'event' && !cards.some(({ via }) => via === 'answer'));
  const card = $derived(drawing || view.battle.result ? null : view.card);
</script>

{#if card}
  <section class="row-of" data-testid="card">
    {#if cards.length > 0}<Given {entry} slots={cards} />{:else}<PlayingCard card={card.card} />{/if}
    <div class="grow">
      <h3>{card.title}</h3>
      <p class="muted">{card.text}</p>
    </div>
  </section>
{/if}

<style>
  section {
    flex: none;
    gap: var(--space-3);
  }
  p {
    max-height: 5.2em;
    overflow-y: auto;
    font-size: 0.93em;
  }
</style>
