<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import { keyLabel } from '../shell/keyboard';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import type { Laboratory } from './laboratory.svelte';

  let { lab }: { lab: Laboratory } = $props();

  const undo = () => lab.undo();

  onKey(
    'game',
    keyMap(() => ({ 'ctrl+z': lab.notice?.canUndo && undo })),
  );
</script>

{#if lab.progress?.failure && lab.hasResults}
  <p class="warning" role="alert"><b class="refuse-text">The run failed.</b> {lab.progress.failure}</p>
{/if}
{#if lab.notice}
  <div class="notice row-of" role="status">
    <span class="go-text"><Check /></span>
    <p class="grow">{lab.notice.text}</p>
    {#if lab.notice.canUndo}<button class="button offer" onclick={undo}>
        <Undo2 />Undo<kbd>{keyLabel('Ctrl+Z')}</kbd>
      </button>{/if}
    <button class="button quiet square" aria-label="Dismiss" onclick={() => (lab.notice = null)}><X /></button>
  </div>
{/if}

<style>
  /* Over the plots, so that no other Apply button slides under the pointer. */
  .notice {
    position: fixed;
    z-index: 5;
    bottom: var(--space-4);
    left: calc(var(--column-left) + var(--space-6));
    max-width: min(46em, 100vw - var(--column-left) - 2 * var(--space-6));
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border: 1px solid var(--edge);
    border-radius: var(--radius-card);
    background: var(--panel);
    box-shadow: var(--shadow);
    user-select: text;
  }
</style>
