<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Layers from '@lucide/svelte/icons/layers';
  import type { Snippet } from 'svelte';
  import type { DieAsk } from '#shared/game/asks';
  import { onKey } from '../shell/keys.svelte';
  import type { DiceEntry } from './dice-entry.svelte';
  import SlotInput from './SlotInput.svelte';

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
  const cancel = $derived(retyping ? () => entry.retype(undefined) : oncancel);

  onKey('screen', (key) => entry.key(key));
</script>

<!-- The foot of the screen whenever dice or a card are wanted: the real ones and the app's, side by side. -->
{#if target}
  <section class="stack" data-testid="ask">
    <h3 class="caption row-of">
      {#if target.kind === 'card'}
        <span class="grow">{retyping ? 'Retype the card' : 'Drew a real card? Type or click'}</span><kbd>8</kbd><kbd>
          H
        </kbd>
      {:else}
        <span class="grow">{retyping ? 'Retype the die' : 'Rolled real dice? Type or click'}</span>
        <span><kbd>1</kbd> – <kbd>{target.asked.die}</kbd></span>
      {/if}
    </h3>
    <div class="slots stack scrolls">
      {#each slots as slot (slot.key)}
        {#snippet label()}{#if slot.kind === 'die'}{@render dieLabel?.(slot.asked)}{/if}{/snippet}
        <SlotInput {entry} of={slot} label={dieLabel && !retyping ? label : undefined} />
      {/each}
    </div>
    <div class="row-of">
      {#if cancel}<button class="button tall" onclick={cancel}>Cancel<kbd>Esc</kbd></button>{/if}
      <button class="button main grow" onclick={() => entry.byChance()}>
        {#if target.kind === 'card'}
          <Layers />{retyping ? 'Draw afresh' : 'Draw a card'}
        {:else}
          <Dices />{retyping ? 'Roll afresh' : rollLabel}
        {/if}
        <kbd>Space</kbd>
      </button>
    </div>
  </section>
{/if}

<style>
  section {
    flex: none;
    container-type: inline-size;
  }
  h3 {
    gap: var(--space-1);
  }
  .slots {
    max-height: 36vh;
    gap: 6px;
  }
</style>
