<script lang="ts">
  import HardDrive from '@lucide/svelte/icons/hard-drive';
  import type { HomeView } from '#shared/campaign/views';
  import { secondFolder } from './second-folder.svelte';
  import { when } from './when';

  let { home }: { home: HomeView } = $props();

  const { view, isBusy } = $derived(secondFolder);

  $effect(() => {
    if (!home.campaign) return;
    const idle = requestIdleCallback(() => void secondFolder.refresh());
    return () => cancelIdleCallback(idle);
  });
</script>

{#if home.campaign && view?.isOffered}
  <div class="card row-of" data-testid="second-folder-notice">
    <HardDrive />
    <p class="grow">This campaign is on one disk. A stick or a synced folder can get a copy after each night.</p>
    <button class="button" disabled={isBusy} onclick={() => secondFolder.request('choose')}>Choose a folder</button>
    <button class="button quiet" disabled={isBusy} onclick={() => secondFolder.request('stop')}>No thanks</button>
  </div>
{:else if home.campaign && view?.failure}
  <div class="card row-of" role="status" data-testid="second-folder-notice">
    <HardDrive />
    <p class="grow">
      <b>The latest changes are not in your second folder.</b>
      {view.failure}
      {#if view.lastAt}The last copy was made on {when(view.lastAt)}.{/if}
    </p>
    <button class="button" disabled={isBusy} onclick={() => secondFolder.request('copy')}>Try again</button>
  </div>
{:else if home.campaign && view?.lastAt}
  <p class="row-of small muted" title={view.folder} data-testid="second-folder-notice">
    <HardDrive />Copied to your second folder on {when(view.lastAt)}
  </p>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
