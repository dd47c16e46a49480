<script lang="ts">
  import type { PartyView } from '#shared/campaign/views';
  import { shortDate } from '../../campaign/dates';

  let { party }: { party: PartyView } = $props();

  const MOST_SHOWN = 30;
</script>

{#if party.history.length > 0}
  <h2 class="caption">Between scuffles</h2>
  <ol class="small muted stack" data-testid="party-history">
    {#each party.history.slice(-MOST_SHOWN).reverse() as { at, text }, index (index)}
      <li><b>{shortDate(at)}</b> {text}</li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    gap: var(--space-1);
    overflow-wrap: anywhere;
  }
</style>
