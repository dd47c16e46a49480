<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { Snippet } from 'svelte';
  import type { DieAsk } from '#shared/game/asks';
  import { onKey } from '../shell/keys.svelte';
  import AskFrame from './AskFrame.svelte';
  import type { DiceEntry } from './dice-entry.svelte';
  import DieDoubt from './DieDoubt.svelte';
  import DieInput from './DieInput.svelte';

  interface Props {
    entry: DiceEntry;
    /** What the main button says when the app is to roll. */
    rollLabel: string;
    oncancel?: (() => unknown) | null;
    dieLabel?: Snippet<[DieAsk]>;
    /** Offers the faces of the next die only, where many are wanted. */
    oneAtATime?: boolean;
  }

  let { entry, rollLabel, oncancel, dieLabel, oneAtATime = false }: Props = $props();

  const { retyping, target } = $derived(entry);
  const slots = $derived(target && (retyping || oneAtATime) ? [target] : entry.open);

  onKey('screen', (key) => entry.key(key));
</script>

{#if target?.kind === 'die'}
  <AskFrame {entry} {oncancel} question={retyping ? 'Retype the die' : 'Rolled real dice? Type or click'}>
    {#snippet keys()}<span><kbd>1</kbd> – <kbd>{target.asked.die}</kbd></span>{/snippet}
    {#snippet chance()}<Dices />{retyping ? 'Roll afresh' : rollLabel}{/snippet}
    <DieDoubt {entry} />
    <div class="stack scrolls">
      {#each slots.filter((slot) => slot.kind === 'die') as slot (slot.key)}
        <DieInput {entry} of={slot} label={retyping ? undefined : dieLabel} />
      {/each}
    </div>
  </AskFrame>
{/if}

<style>
  div {
    max-height: 36vh;
    gap: 6px;
    container-type: inline-size;
  }
</style>
