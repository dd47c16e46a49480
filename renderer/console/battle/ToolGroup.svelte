<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `children` are buttons, each an icon and one word. */
  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<div role="group" aria-label={label}>
  <span class="caption" aria-hidden="true">{label}</span>
  {@render children()}
</div>

<style>
  div {
    display: flex;
    flex: none;
    flex-direction: var(--tools-flow, column);
    padding: 2px;
    border-radius: var(--radius-control);
    background: var(--panel);
  }
  .caption {
    align-self: center;
    padding: var(--tools-caption-padding, 1px 0);
    letter-spacing: 0;
  }
  div > :global(.button) {
    min-width: 2.7em;
    flex-direction: column;
    gap: 0;
    padding: 4px 2px 2px;
    border-radius: var(--radius-chip);
    font-size: var(--size-caption);
    font-weight: 400;
    line-height: 1.3;
  }
  div > :global(.button > svg) {
    width: 1.4em;
    height: 1.4em;
  }
</style>
