<script lang="ts">
  import HardDrive from '@lucide/svelte/icons/hard-drive';
  import { secondFolder } from './second-folder.svelte';
  import { when } from './when';

  const { view, isBusy } = $derived(secondFolder);

  void secondFolder.refresh();
</script>

{#if view}
  <div class="row-of" data-testid="second-folder">
    <p class="grow small muted">
      {#if view.folder === null}
        Restore points are on this disk. A second folder, on a stick or synced, gets a copy after each night.
      {:else}
        A copy goes to {view.folder} after each night.
        {#if view.lastAt}The last was made on {when(view.lastAt)}.{/if}
        {#if view.failure}<span class="refuse-text">{view.failure}</span>{/if}
      {/if}
    </p>
    {#if view.folder !== null}
      <button class="button" disabled={isBusy} onclick={() => secondFolder.request('copy')}>Copy now</button>
      <button class="button" disabled={isBusy} onclick={() => secondFolder.request('stop')}>Stop copying</button>
    {/if}
    <button class="button" disabled={isBusy} onclick={() => secondFolder.request('choose')}>
      <HardDrive />{view.folder === null ? 'Choose a second folder' : 'Change the folder'}
    </button>
  </div>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
