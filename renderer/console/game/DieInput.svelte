<script lang="ts">
  import type { Snippet } from 'svelte';
  import { facesOf } from '#shared/dice';
  import type { DieAsk } from '#shared/game/asks';
  import type { DiceEntry, Slot } from './dice-entry.svelte';

  let { entry, of, label }: { entry: DiceEntry; of: Slot & { kind: 'die' }; label?: Snippet<[DieAsk]> } = $props();

  const { die } = $derived(of.asked);
  const active = $derived(entry.target?.key === of.key && entry.target.via === of.via);
</script>

<div class={['die', { active, many: die > 8 }]} role="group" aria-label={of.asked.label}>
  <span class="label row-of">
    {#if label}{@render label(of.asked)}{:else}<span class="two-lines">{of.asked.label}</span>{/if}
  </span>
  <span class={['keypad', { active }]} style:--across={die === 20 ? 'var(--twenty-across, 10)' : die}>
    {#each facesOf(die) as face (face)}
      <button class="button" aria-pressed={face === of.face} onclick={() => entry.give(of, face)}>{face}</button>
    {/each}
  </span>
</div>

<style>
  .die {
    display: grid;
    grid-template-columns: 5.6em 1fr;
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
      grid-template-columns: 9.5em 1fr;
    }
  }
  .label {
    min-width: 0;
    line-height: 1.1;
  }
  .active {
    color: var(--text);
  }
</style>
