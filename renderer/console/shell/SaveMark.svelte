<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { app } from './app.svelte';

  const WORDS = { saved: 'Saved', saving: 'Saving', failed: 'Not saved' };
  const state = $derived(app.status.save.is);
</script>

<span class="small {state === 'failed' ? 'refuse-text' : 'muted'}" data-testid="save">
  <span hidden={state !== 'saved'}><Check /></span>{WORDS[state]}
</span>

<style>
  .small {
    display: flex;
    min-width: 5.5em;
    align-items: center;
    justify-content: end;
    gap: 0.25em;
  }
</style>
