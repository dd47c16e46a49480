<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import { onDestroy } from 'svelte';
  import { keyLabel } from '../../shell/keyboard';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import { news } from './notice.svelte';

  onKey(
    'entry',
    keyMap(() => ({ 'ctrl+z': news.notice?.undo })),
  );
  onDestroy(() => (news.notice = null));
</script>

{#if news.working}
  <p class="bar row-of working" role="status"><Hourglass />{news.working}</p>
{:else if news.notice}
  {const { text, faults = [], failed, undo } = $derived(news.notice)}
  {const troubled = $derived(failed || faults.length > 0)}
  <div class={['bar row-of', { troubled }]} role={troubled ? 'alert' : 'status'} data-testid="campaign-notice">
    <span class="mark row-of">
      {#if troubled}<TriangleAlert />{:else}<Check />{/if}
    </span>
    <div class="grow scrolls words">
      <p>{text}</p>
      {#each faults as fault, index (index)}<p class="small refuse-text">{fault}</p>{/each}
    </div>
    {#if undo}<button class="button offer" onclick={undo}><Undo2 />Undo<kbd>{keyLabel('Ctrl+Z')}</kbd></button>{/if}
    <button class="button quiet square" aria-label="Dismiss" onclick={() => (news.notice = null)}><X /></button>
  </div>
{/if}

<style>
  .bar {
    gap: var(--space-3);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border-radius: var(--radius-card);
    background: var(--card);
  }
  .mark {
    color: var(--go);
  }
  .troubled {
    background: var(--refuse-wash);
  }
  .troubled .mark {
    color: var(--refuse);
  }
  .words {
    max-height: 9em;
    user-select: text;
  }
  /* Out of the flow and late to appear, so that work which takes no time moves nothing and does not flash. */
  .working {
    position: fixed;
    z-index: 9;
    bottom: var(--space-5);
    left: 50%;
    padding: var(--space-3) var(--space-5);
    animation: wait 300ms step-end;
    background: var(--raised);
    box-shadow: var(--shadow);
    translate: -50%;
  }
  @keyframes wait {
    from {
      opacity: 0;
    }
  }
</style>
