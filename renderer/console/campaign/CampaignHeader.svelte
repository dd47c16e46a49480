<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Download from '@lucide/svelte/icons/download';
  import Plus from '@lucide/svelte/icons/plus';
  import Upload from '@lucide/svelte/icons/upload';
  import type { HomeView } from '#shared/campaign/views';
  import type { CampaignList } from '#shared/api/archive';
  import { READY_CAMPAIGN } from '#shared/plan/terms';
  import { count } from '#shared/words';
  import RestorePoints from '../safety/RestorePoints.svelte';
  import { under, type Anchor } from '../shell/anchor';
  import { ask } from '../shell/client';
  import Popover from '../shell/Popover.svelte';
  import { shortNight } from './dates';
  import { create, exportOpen, importChosen, startReady } from './manage/actions';
  import CampaignMenu from './manage/CampaignMenu.svelte';
  import DropToImport from './manage/DropToImport.svelte';
  import NoticeBar from './manage/NoticeBar.svelte';
  import NameForm from './NameForm.svelte';

  let { home }: { home: HomeView } = $props();

  let open = $state.raw<{ is: 'new'; at: Anchor } | { is: 'menu'; at: Anchor; list: CampaignList } | null>(null);
  const games = $derived(home.campaign?.games.filter(({ discarded }) => !discarded) ?? []);
  const latest = $derived(games[0]);
  /** With none open, there may still be campaigns that are archived or in the trash. */
  const putAway = $derived(home.campaign ? null : ask('campaign.list', {}));

  async function openMenu(at: Anchor): Promise<void> {
    open = { is: 'menu', at, list: await ask('campaign.list', {}) };
  }

  function choose(action: () => Promise<void>): void {
    void action();
    open = null;
  }
</script>

<header class="row-of">
  {#if home.campaign}
    <button
      class="name row-of"
      aria-haspopup="dialog"
      title="Switch, rename, duplicate, archive or delete"
      onclick={(event) => openMenu(under(event))}
    >
      <h1 class="one-line" dir="auto">{home.campaign.name}</h1>
      <ChevronDown />
    </button>
    <span class="small muted grow facts">
      <b>{count(games.length, 'game')}</b>
      {#if latest}<br />last played {shortNight(latest.playedAt)}{/if}
    </span>
  {:else}
    <h1 class="grow">What shall we play?</h1>
    {#await putAway then list}
      {#if list && list.campaigns.length + list.trash.length > 0}
        <button class="button quiet" aria-haspopup="dialog" onclick={(event) => openMenu(under(event))}>
          Archived and deleted<ChevronDown />
        </button>
      {/if}
    {/await}
  {/if}
  <RestorePoints {home} />
  {#if home.campaign}
    <button class="button quiet" title="Save this campaign as one file, with its pictures" onclick={exportOpen}>
      <Download />Export
    </button>
  {/if}
  <button class="button quiet" title="Choose an exported campaign, or drop it on this screen" onclick={importChosen}>
    <Upload />Import
  </button>
  <button class="button" onclick={(event) => (open = { is: 'new', at: under(event) })}><Plus />New campaign</button>
</header>
<NoticeBar />
<DropToImport />

{#if open?.is === 'new'}
  <Popover at={open.at} label="New campaign" onclose={() => (open = null)}>
    <NameForm label="Name of the new campaign" action="Create" focus onsubmit={(name) => choose(() => create(name))} />
    <button class="button" onclick={() => choose(startReady)}>Or run ours: “{READY_CAMPAIGN}”, in four nights</button>
  </Popover>
{:else if open}
  <Popover at={open.at} label="Campaigns" onclose={() => (open = null)}>
    <CampaignMenu campaign={home.campaign} list={open.list} {choose} />
  </Popover>
{/if}

<style>
  header {
    gap: var(--space-1);
  }
  .name {
    min-width: 0;
  }
  .name :global(svg) {
    flex: none;
  }
  .facts {
    min-width: max-content;
    padding-inline: var(--space-3);
  }
  h1 {
    font: var(--size-hero) / 1.2 var(--font-display);
  }
  @media (max-width: 1100px) {
    header {
      flex-wrap: wrap;
      justify-content: end;
    }
    .name {
      max-width: 100%;
      margin-right: auto;
    }
    .facts {
      display: none;
    }
  }
</style>
