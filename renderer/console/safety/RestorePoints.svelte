<script lang="ts">
  import History from '@lucide/svelte/icons/rotate-ccw-clock';
  import type { HomeView } from '#shared/campaign/views';
  import { ask } from '../shell/client';

  let { home }: { home: HomeView } = $props();

  let open = $state(false);
  /** With no campaign, the library may still have some. */
  const hasAny = $derived(
    home.campaign !== null ||
      home.problems.length > 0 ||
      ask('points.list', { isLibrary: true }).then(({ points }) => points.length > 0),
  );
</script>

{#await hasAny then isShown}
  {#if isShown}<button class="button" onclick={() => (open = true)}><History />Restore points</button>{/if}
{/await}
{#if open}
  {#await import('./PointsDialog.svelte') then { default: PointsDialog }}
    <PointsDialog hasCampaign={home.campaign !== null} onclose={() => (open = false)} />
  {/await}
{/if}
