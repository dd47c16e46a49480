<script lang="ts">
  // Why the computer acted.
  import Bot from '@lucide/svelte/icons/bot';
  import type { Reason } from '#shared/battle/views';
  import { factions } from '../../ui/factions.svelte';

  let { reason }: { reason: Reason } = $props();
</script>

<div>
  <b style:color="var(--{reason.side}-text)"><Bot size="1em" /> {factions[reason.side].tag}:</b>
  <span dir="auto" data-testid="tv-reason">{reason.why}</span>
</div>

<style>
  div {
    padding: 0 0.4rem;
    color: var(--text-2);
    font: 0.875rem / 1.05 var(--font-text);
    overflow-wrap: anywhere;
    white-space: normal;
  }
  b :global(svg) {
    display: inline;
    vertical-align: -0.12em;
  }
</style>
