<script lang="ts">
  import type { RollShown } from '#shared/battle/views';
  import type { DiceEntry } from '../../game/dice-entry.svelte';
  import Given from '../../game/Given.svelte';

  let { entry, roll }: { entry: DiceEntry; roll: RollShown | null } = $props();

  const dice = $derived(entry.given.filter(({ kind }) => kind === 'die'));
  /** Dice of a roll that is only partly in are shown where they are typed. */
  const finished = $derived(
    dice.some(({ via, key }) => via === 'retype' || !entry.open.some((slot) => slot.key === key)),
  );
</script>

<!-- What the dice came to, for as long as they can be retyped. -->
{#if finished}
  <section class="card stack" data-testid="last-roll">
    <header class="row-of">
      <h3 class="caption grow two-lines">{roll?.title ?? 'Last roll'}</h3>
      <span class="small muted">Click a die to retype it</span>
    </header>
    <div class="row-of sum">
      <Given {entry} slots={dice} />
      {#if roll?.modifier}<b class="display go-text">{roll.modifier}</b>{/if}
      {#if roll?.result}<p class="display result"><b>{roll.result.figure}</b> {roll.result.label}</p>{/if}
    </div>
    {#if roll?.alert}<p class="alert"><b>{roll.alert.title}</b> {roll.alert.text}</p>{/if}
  </section>
{/if}

<style>
  section {
    gap: var(--space-1);
    padding-block: 0.55em;
  }
  .sum {
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  .result {
    margin-left: auto;
  }
  .result b {
    font: var(--size-hero) / 1 var(--font-display);
  }
  .alert {
    margin: 0.2em -0.85em -0.55em;
    padding: 0.35em 0.85em;
    border-radius: 0 0 var(--radius-card) var(--radius-card);
    background: var(--refuse);
    color: var(--ink);
    font-weight: 600;
  }
  .alert b {
    font: 1.2em var(--font-display);
  }
</style>
