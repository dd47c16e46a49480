<script lang="ts">
  import type { CampaignList } from '#shared/api/archive';
  import { count } from '#shared/words';
  import { shortDate } from '../dates';
  import { bringBack, emptyTrash, open, unarchive } from './actions';
  import CampaignRow from './CampaignRow.svelte';

  interface Props {
    list: CampaignList;
    current: string | undefined;
    /** Closes the menu and runs the action. */
    choose: (action: () => Promise<void>) => void;
  }

  let { list, current, choose }: Props = $props();

  const EMPTY = {
    Playing: 'No campaign is being played.',
    Archived: 'An archived campaign is kept whole here, out of the way.',
    Trash: 'A deleted campaign waits here until you empty the trash.',
  };
  const TABS = ['Playing', 'Archived', 'Trash'] as const;

  const lists = $derived({
    Playing: list.campaigns.filter(({ archived }) => !archived),
    Archived: list.campaigns.filter(({ archived }) => archived),
    Trash: list.trash,
  });
  let tab = $derived(TABS.find((name) => lists[name].length > 0) ?? 'Playing');
  let confirming = $state(false);
</script>

<div class="segments">
  {#each TABS as name (name)}
    <button class="button" aria-pressed={tab === name} onclick={() => ([tab, confirming] = [name, false])}>
      {name}<span class="small">{lists[name].length}</span>
    </button>
  {/each}
</div>
{#if lists[tab].length === 0}
  <p class="muted empty">{EMPTY[tab]}</p>
{:else}
  <ul class="stack scrolls" aria-label={tab}>
    {#if tab === 'Trash'}
      {#each list.trash as { key, name, deletedAt } (key)}
        <CampaignRow
          {name}
          detail="Deleted {shortDate(deletedAt)}"
          action="Bring back"
          onclick={() => choose(() => bringBack(key))}
        />
      {/each}
    {:else}
      {#each lists[tab] as { id, name, createdAt, archived } (id)}
        <CampaignRow
          {name}
          detail="Begun {shortDate(createdAt)}"
          action={archived ? 'Unarchive' : 'Open'}
          current={id === current && !archived}
          onclick={() => choose(() => (archived ? unarchive : open)(id))}
        />
      {/each}
    {/if}
  </ul>
{/if}
{#if tab === 'Trash' && list.trash.length > 0}
  {#if confirming}
    {const keys = $derived(list.trash.map(({ key }) => key))}
    <div class="warning stack" role="alert">
      <h3>Erase {count(keys.length, 'campaign')} for good?</h3>
      <p>Games, pictures and restore points go too. This cannot be undone.</p>
      <div class="row-of">
        <button class="button grow" onclick={() => (confirming = false)}>Keep the trash</button>
        <button class="button grow erase" onclick={() => choose(() => emptyTrash(keys))}>Erase for good</button>
      </div>
    </div>
  {:else}
    <button class="button quiet" onclick={() => (confirming = true)}>Empty the trash…</button>
  {/if}
{/if}

<style>
  ul {
    max-height: 19em;
    gap: var(--space-1);
  }
  .empty {
    padding: var(--space-4) var(--space-5);
    text-align: center;
  }
  .erase {
    background: var(--refuse);
    color: var(--ink);
  }
</style>
