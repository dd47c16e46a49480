<script lang="ts">
  import { SPLIT_KEY, type DiceEntry } from './dice-entry.svelte';

  let { entry }: { entry: DiceEntry } = $props();

  const { partial, otherReading } = $derived(entry);
</script>

<!-- Digits that can be read in two ways, and the key that settles which. -->
{#if partial}
  <p class="row-of" role="status" data-testid="doubt">
    <b class="display">{partial}…</b><span class="grow">Another digit?</span>
    <button class="button offer" onclick={() => entry.key('enter')}>Just {partial}<kbd>Enter</kbd></button>
  </p>
{:else if otherReading}
  <p class="row-of" role="status" data-testid="doubt">
    <b class="display">{otherReading.digits}</b><span class="grow">on one die?</span>
    <button class="button offer" onclick={() => entry.key(SPLIT_KEY)}>
      No, {otherReading.faces.join(' and ')}<kbd>{SPLIT_KEY}</kbd>
    </button>
  </p>
{/if}

<style>
  p {
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    border-radius: var(--radius-card);
    background: var(--go-wash);
    box-shadow: inset 0 0 0 1.5px var(--go);
  }
  b {
    color: var(--go);
  }
</style>
