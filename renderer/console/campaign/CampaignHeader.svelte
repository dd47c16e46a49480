<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Plus from '@lucide/svelte/icons/plus';
  import type { HomeView } from '#shared/campaign/views';
  import { count } from '#shared/words';
  import RestorePoints from '../safety/RestorePoints.svelte';
  import { under, type Anchor } from '../shell/anchor';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';
  import Popover from '../shell/Popover.svelte';
  import { shortDate } from './dates';
  import NameForm from './NameForm.svelte';

  let { home }: { home: HomeView } = $props();

  let open = $state<{ is: 'list' | 'new'; at: Anchor } | null>(null);
  const latest = $derived(home.campaign?.games[0]);

  function show(fetch: () => Promise<HomeView>): void {
    open = null;
    void app.showHome(fetch);
  }
</script>

<header class="row-of">
  {#if home.campaign}
    <button class="name row-of" aria-haspopup="dialog" onclick={(event) => (open = { is: 'list', at: under(event) })}>
      <h1 class="one-line">{home.campaign.name}</h1>
      <ChevronDown />
    </button>
    <span class="muted grow facts">
      {count(home.campaign.games.length, 'game')}{latest ? ` · last played ${shortDate(latest.playedAt)}` : ''}
    </span>
  {:else}
    <h1 class="grow">What shall we play?</h1>
  {/if}
  <RestorePoints {home} />
  <button class="button" onclick={(event) => (open = { is: 'new', at: under(event) })}><Plus />New campaign</button>
</header>

{#if open?.is === 'new'}
  <Popover at={open.at} label="New campaign" onclose={() => (open = null)}>
    <NameForm
      label="Name of the new campaign"
      action="Create"
      focus
      onsubmit={(name) => show(() => ask('campaign.create', { name }))}
    />
  </Popover>
{:else if open}
  <Popover at={open.at} label="Campaigns" onclose={() => (open = null)}>
    <h2 class="caption">Campaigns</h2>
    {#each home.campaigns as { id, name } (id)}
      <button
        class="button choice"
        aria-pressed={id === home.campaign?.id}
        onclick={() => show(() => ask('campaign.open', { id }))}
      >
        <span class="one-line">{name}</span>
      </button>
    {/each}
    <NameForm
      label="Rename this campaign"
      action="Rename"
      value={home.campaign?.name}
      onsubmit={(name) => show(() => ask('campaign.rename', { name }))}
    />
  </Popover>
{/if}

<style>
  header {
    gap: var(--space-4);
  }
  .name {
    min-width: 0;
  }
  .facts {
    min-width: max-content;
  }
  h1 {
    font: var(--size-hero) / 1.2 var(--font-display);
  }
  .choice {
    justify-content: start;
  }
</style>
