<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<section class="stack scrolls grow" aria-label={label} tabindex="0">{@render children()}</section>

<style>
  /* What goes on below fades out, since a phone shows no scroll bar. */
  section {
    padding-bottom: var(--space-3);
    mask-image: linear-gradient(to top, transparent, #000 var(--space-3));
    outline-offset: -2px;
  }
</style>
