<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { PartyView } from '#shared/campaign/views';
  import { shortDate } from '../../campaign/dates';
  import { keyLabel } from '../../shell/keyboard';
  import { keyMap, onKey } from '../../shell/keys.svelte';

  let { party, undo }: { party: PartyView; undo: () => unknown } = $props();

  const MOST_SHOWN = 30;

  onKey(
    'screen',
    keyMap(() => ({ 'ctrl+z': party.canUndo && undo })),
  );
</script>

{#if party.history.length > 0}
  <header class="row-of">
    <h2 class="caption grow">Between scuffles</h2>
    {#if party.canUndo}<button class="button quiet" title={keyLabel('Ctrl+Z')} onclick={undo}>
        <Undo2 />Undo
      </button>{/if}
  </header>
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
