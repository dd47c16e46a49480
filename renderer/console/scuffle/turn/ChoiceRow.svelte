<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, keys, children }: { label: string; keys: string; children: Snippet } = $props();
</script>

<!-- A row of buttons of which one is pressed. The others give up their room first. -->
<div class="row-of" role="group" aria-label={label}>
  <span class="muted small">{label}</span>
  {@render children()}
  <kbd class="muted">{keys}</kbd>
</div>

<style>
  div {
    --avatar: 1.6em;
    --control: 2.1em;
    flex: none;
    gap: 3px;
    font-size: 0.93em;
  }
  .small {
    min-width: 3.2em;
    flex: none;
  }
  div > :global(.button) {
    min-width: 2.2em;
    max-width: max-content;
    flex: 1 1 0;
    justify-content: start;
    gap: 0.3em;
    padding: 0 0.3em;
    overflow: hidden;
  }
  div > :global(.button[aria-pressed='true']) {
    max-width: min(19em, 40%);
    flex: none;
  }
  div :global(.one-line) {
    padding-right: 0.2em;
  }
</style>
