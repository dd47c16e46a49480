<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import PopoverButton from '../PopoverButton.svelte';

  let { title, adds, sheet }: { title: string; adds: string; sheet: Snippet<[close: () => void]> } = $props();
</script>

<header class="row-of">
  <h2 class="caption grow">{title}</h2>
  <PopoverButton label={adds} {sheet}><Plus />Add</PopoverButton>
</header>

<style>
  header {
    padding-left: var(--space-1);
  }
  header > :global(.button) {
    min-height: 2em;
  }
</style>
