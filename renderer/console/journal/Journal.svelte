<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { app } from '../shell/app.svelte';
  import Discarded from './Discarded.svelte';
  import GameRow from './GameRow.svelte';
  import NoteRow from './NoteRow.svelte';
  import { itemsOf, nightsOf, type CampaignView } from './pages';
  import Prepared from './Prepared.svelte';

  let { campaign, beginWithNote }: { campaign: CampaignView; beginWithNote: boolean } = $props();

  const PAGE = 15;

  let search = $state('');
  let shown = $state(PAGE);
  let writing = $state(untrack(() => beginWithNote));
  const items = $derived(itemsOf(campaign, search));
</script>

<header class="row-of">
  <h2 class="display grow">Journal</h2>
  <input
    class="field"
    type="search"
    dir="auto"
    aria-label="Search the journal"
    placeholder="Search"
    bind:value={search}
  />
  <button class="button" data-secret aria-label="Add a note" onclick={() => (writing = true)}><Plus />Note</button>
  <button class="button" aria-label="Add a battle" onclick={() => (app.screen = { is: 'new-battle' })}>
    <Plus />Battle
  </button>
  <button class="button" aria-label="Add a scuffle" onclick={() => (app.screen = { is: 'new-scuffle' })}>
    <Plus />Scuffle
  </button>
</header>
<div class="stack" data-testid="journal">
  {#if writing}<ul><NoteRow note={null} ondone={() => (writing = false)} /></ul>{/if}
  <Prepared {campaign} />
  {#each nightsOf(items.slice(0, shown)) as { date, mission, items: played } (`${date} ${mission}`)}
    <h3 class="caption">{date}{mission && ` · ${mission}`}</h3>
    <ul class="stack">
      {#each played as item ('game' in item ? item.game.id : item.note.id)}
        {#if 'game' in item}<GameRow game={item.game} />{:else}<NoteRow note={item.note} />{/if}
      {/each}
    </ul>
  {:else}
    <p class="muted">
      {search ? `Nothing in the journal matches “${search}”.` : 'Games appear here once they have been played.'}
    </p>
  {/each}
  {#if items.length > shown}
    <button class="button" onclick={() => (shown *= 3)}>Earlier entries ({items.length - shown})</button>
  {/if}
  <Discarded {campaign} />
</div>

<style>
  .field {
    width: 15em;
  }
  ul {
    gap: var(--space-1);
  }
  h3:first-child {
    margin-top: calc(-1 * var(--space-2));
  }
</style>
