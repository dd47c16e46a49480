<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import X from '@lucide/svelte/icons/x';
  import { app } from './app.svelte';
</script>

{#if app.status.save.is === 'failed'}
  <p class="row-of" role="alert">
    <TriangleAlert />
    <span>
      <b>Not saved:</b>
      {app.status.save.reason}. Play on: nothing is lost while the app is open, and it keeps trying.
    </span>
  </p>
{/if}
{#if app.status.outsideChange}
  <p class="row-of" role="alert">
    <TriangleAlert />
    <span class="grow">{app.status.outsideChange}</span>
  </p>
{/if}
{#if app.trouble}
  <p class="row-of" role="alert">
    <TriangleAlert />
    <span class="grow">{app.trouble}</span>
    <button aria-label="Dismiss" onclick={() => (app.trouble = null)}><X /></button>
  </p>
{/if}

<style>
  p {
    flex: none;
    padding: var(--space-1) var(--space-3);
    background: var(--refuse);
    color: var(--ink);
    user-select: text;
  }
</style>
