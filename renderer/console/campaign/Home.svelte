<script lang="ts">
  import type { HomeView } from '#shared/campaign/views';
  import TopBar from '../shell/TopBar.svelte';
  import CampaignHeader from './CampaignHeader.svelte';
  import Journal from './Journal.svelte';
  import QuickBattle from './QuickBattle.svelte';
  import ResumeCard from './ResumeCard.svelte';

  let { home }: { home: HomeView } = $props();

  const games = $derived(home.campaign?.games ?? []);
</script>

<TopBar title="Space Opera Referee" subtitle="Everything is saved on this computer" />
<main class="stack scrolls" data-testid="home">
  <CampaignHeader {home} />
  {#each home.problems as problem (problem)}
    <p class="warning" role="alert">{problem} It has been left as it is.</p>
  {/each}
  {#if home.resume}<ResumeCard
      game={home.resume}
      standing={games.find(({ id }) => id === home.resume?.id)?.standing.text ?? ''}
    />{/if}
  <div class={['quick', { alone: games.length === 0 }]}>
    <QuickBattle played={games.length} large={games.length === 0} />
  </div>
  {#if games.length > 0}<Journal {games} />{/if}
</main>

<style>
  main {
    flex: 1;
    gap: var(--space-3);
    padding: var(--space-4) max(var(--space-5), 50% - 50em);
  }
  .quick {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-3);
  }
  .alone {
    flex: 1;
  }
</style>
