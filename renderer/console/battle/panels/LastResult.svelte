<script lang="ts">
  import type { BattleView } from '#shared/battle/views';
  import PlayingCard from '../../../ui/PlayingCard.svelte';
  import type { Entry } from '../../game/entry.svelte';
  import Given from '../../game/Given.svelte';

  let { view, entry }: { view: BattleView; entry: Entry } = $props();

  const cards = $derived(entry.given.filter(({ kind }) => kind === 'card'));
  const dice = $derived(entry.given.filter(({ kind }) => kind === 'die'));
  const drawing = $derived(view.battle.phase === 'event' && !cards.some(({ via }) => via === 'answer'));
  const card = $derived(drawing ? null : view.card);
  // While an attack is declared, its own dice are shown at the foot.
  const retypable = $derived(
    dice.length > 0 && (!view.attack || entry.open.every(({ key }) => !key.startsWith('attack'))),
  );
</script>

{#if card}
  <section class="row-of drawn" data-testid="card">
    {#if cards.length > 0}<Given {entry} slots={cards} />{:else}<PlayingCard card={card.card} />{/if}
    <div class="grow">
      <h3>{card.title}</h3>
      <p class="muted">{card.text}</p>
    </div>
  </section>
{/if}
{#if retypable}
  <section class="row-of dice" data-testid="given">
    <span class="grow">
      <span class="caption">Last roll</span> <span class="small muted">Click a die to retype it</span>
    </span>
    <Given {entry} slots={dice} />
  </section>
{/if}

<style>
  section {
    flex: none;
  }
  .drawn {
    gap: var(--space-3);
  }
  p {
    max-height: 5.2em;
    overflow-y: auto;
    font-size: 0.93em;
  }
  .dice {
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  .dice .grow {
    min-width: max-content;
  }
</style>
