<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Change } from '#shared/lab/views';
  import type { Laboratory } from '../laboratory.svelte';

  /** The row of the subject as it stands has no change. */
  let { lab, change, isBest }: { lab: Laboratory; change: Change | undefined; isBest: boolean } = $props();

  const applied = $derived(lab.run?.applied ?? null);
</script>

{#if change && applied?.change === change.id}
  <b class="row-of small go-text"><Check />Applied</b>
{:else if change?.kind === 'flag'}
  <span class="small muted">A flag</span>
{:else if change}
  <button
    class={['button', { offer: isBest && !applied }]}
    aria-label="Apply: {change.label}"
    disabled={applied !== null}
    onclick={() => lab.apply(change)}
  >
    Apply
  </button>
{:else}
  <span class="small muted">{applied ? 'Before' : 'Current'}</span>
{/if}

<style>
  b,
  span,
  button {
    min-height: 0;
    justify-content: center;
    gap: 2px;
    text-align: center;
  }
  button {
    height: 1.9em;
  }
</style>
