<script lang="ts">
  import ImageIcon from '@lucide/svelte/icons/image';
  import { under, type Anchor } from '../shell/anchor';
  import Discarded from './Discarded.svelte';
  import GameRow from './GameRow.svelte';
  import NoteRow from './NoteRow.svelte';
  import { itemsOf, nightPlayed, nightsOf, type CampaignView } from './pages';
  import Prepared from './Prepared.svelte';

  let {
    campaign,
    search,
    writing = $bindable(),
  }: { campaign: CampaignView; search: string; writing: boolean } = $props();

  const PAGE = 15;

  let shown = $state(PAGE);
  let picturing = $state.raw<{ night: string; at: Anchor } | null>(null);
  const items = $derived(itemsOf(campaign, search));
</script>

<div class="stack" data-testid="journal">
  {#if writing}<ul><NoteRow note={null} ondone={() => (writing = false)} /></ul>{/if}
  <Prepared {campaign} />
  {#each nightsOf(items.slice(0, shown)) as { date, mission, items: played } (`${date} ${mission}`)}
    {const night = $derived(nightPlayed(played))}
    <div class="row-of">
      <h3 class="caption grow">{date}{mission && ` · ${mission}`}</h3>
      {#if night}
        <button class="button quiet small" onclick={(event) => (picturing = { night, at: under(event) })}>
          <ImageIcon />Picture of the night
        </button>
      {/if}
    </div>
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
{#if picturing}
  {#await import('./NightPicture.svelte') then { default: NightPicture }}
    <NightPicture {...picturing} onclose={() => (picturing = null)} />
  {/await}
{/if}

<style>
  .quiet {
    min-height: 1.8em;
  }
  ul {
    gap: var(--space-1);
  }
</style>
