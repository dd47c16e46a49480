<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import type { Roster } from '#shared/battle/model';

  let { roster }: { roster: Roster | undefined } = $props();

  let open = $state(false);
</script>

<button class="button" aria-haspopup="dialog" disabled={!roster} onclick={() => (open = true)}>
  <Swords />Matchups
</button>
{#if open && roster}
  {#await import('./Matchups.svelte') then { default: Matchups }}
    <Matchups {roster} onclose={() => (open = false)} />
  {/await}
{/if}
