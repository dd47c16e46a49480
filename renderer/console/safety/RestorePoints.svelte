<script lang="ts">
  import History from '@lucide/svelte/icons/rotate-ccw-clock';
  import type { HomeView } from '#shared/campaign/views';

  let { home }: { home: HomeView } = $props();

  let open = $state(false);
</script>

{#if home.campaign || home.problems.length > 0}
  <button class="button" onclick={() => (open = true)}><History />Restore points</button>
{/if}
{#if open}
  {#await import('./PointsDialog.svelte') then { default: PointsDialog }}
    <PointsDialog canMake={home.campaign !== null} onclose={() => (open = false)} />
  {/await}
{/if}
