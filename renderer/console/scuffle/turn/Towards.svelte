<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import type { Goal } from '#shared/scuffle/model';
  import { isReached } from '#shared/scuffle/terms';
  import Clock from '../../../ui/scuffle/Clock.svelte';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import ChoiceRow from './ChoiceRow.svelte';

  let { goals, chosen, onchoose }: { goals: Goal[]; chosen: string | null; onchoose: (goal: string | null) => void } =
    $props();

  const open = $derived(goals.filter((goal) => !isReached(goal) || goal.id === chosen));
  const next = () => onchoose(open[open.findIndex(({ id }) => id === chosen) + 1]?.id ?? null);

  onKey(
    'game',
    keyMap(() => ({ g: open.length > 0 && next })),
  );
</script>

{#if open.length > 0}
  <ChoiceRow label="Goal" keys="G">
    {#each open as { id, name, filled, size, hidden } (id)}
      <button
        class={['button', { secret: hidden }]}
        title={name}
        aria-pressed={id === chosen}
        onclick={() => onchoose(id)}
      >
        <span class="clock"><Clock {filled} {size} /></span><span class="one-line">{name}</span>
      </button>
    {/each}
    <button class="button" aria-pressed={chosen === null} onclick={() => onchoose(null)}>
      <Ban /><span class="one-line">None</span>
    </button>
  </ChoiceRow>
{/if}

<style>
  .clock {
    font-size: 1.6em;
  }
</style>
