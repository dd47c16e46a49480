<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { app } from './app.svelte';

  const WORDS = { saved: 'Saved', saving: 'Saving', failed: 'Not saved' };
  const state = $derived(app.status.save.is);
</script>

<span class="small {state === 'failed' ? 'refuse-text' : 'muted'}" data-testid="save">
  {#if state === 'saved'}<Check />{/if}{WORDS[state]}
</span>

<style>
  span {
    display: flex;
    min-width: 5.5em;
    align-items: center;
    justify-content: end;
    gap: 0.25em;
  }
</style>
