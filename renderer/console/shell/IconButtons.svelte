<script lang="ts">
  import type { Component } from 'svelte';
  import { keyLabel } from './keyboard';

  interface Action {
    label: string;
    /** The shortcut that does the same, for the tooltip. */
    key: string;
    Icon: Component;
    /** Shown with the icon. */
    word?: string;
    act: () => unknown;
    /** Every click of a quick series counts. */
    repeats?: boolean;
  }

  let { actions }: { actions: readonly Action[] } = $props();
</script>

{#each actions as { label, key, Icon, word, act, repeats } (label)}
  <button
    class={['button quiet', { square: !word }]}
    aria-label={label}
    title="{label} ({keyLabel(key)})"
    data-repeats={repeats}
    onclick={act}
  >
    <Icon />{word}
  </button>
{/each}
