<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { DiceEntry } from './dice-entry.svelte';

  interface Props {
    entry: DiceEntry;
    question: string;
    /** The keys that answer it. */
    keys: Snippet;
    /** What the button says that leaves it to the app. */
    chance: Snippet;
    oncancel?: (() => unknown) | null;
    away?: boolean;
    children: Snippet;
  }

  let { entry, question, keys, chance, oncancel, away = false, children }: Props = $props();

  const cancel = $derived(entry.retyping ? () => entry.retype(undefined) : oncancel);
</script>

<!-- The foot of the screen whenever dice or a card are wanted: the real ones and the app's, side by side. -->
<section class={['stack', { 'kept-away': away }]} data-testid={away ? undefined : 'ask'}>
  <h3 class="caption row-of"><span class="grow">{question}</span>{@render keys()}</h3>
  {@render children()}
  <div class="row-of">
    {#if cancel}<button class="button tall" onclick={cancel}>Cancel<kbd>Esc</kbd></button>{/if}
    <button class="button main grow" onclick={() => entry.byChance()}>{@render chance()}<kbd>Space</kbd></button>
  </div>
</section>

<style>
  section {
    flex: none;
  }
  h3 {
    gap: var(--space-1);
  }
</style>
