<script lang="ts">
  import { shortNight } from '../campaign/dates';
  import { ask } from '../shell/client';
  import { changeJournal } from './change';
  import type { CampaignView } from './pages';

  let { campaign }: { campaign: CampaignView } = $props();

  const games = $derived(campaign.games.filter(({ discarded }) => discarded));
</script>

{#if games.length > 0}
  <details>
    <summary class="muted">Discarded and practice games ({games.length})</summary>
    {#each games as { id, title, playedAt } (id)}
      <p class="row-of">
        <span class="grow one-line">{shortNight(playedAt)} · {title}</span>
        <button
          class="button quiet"
          onclick={() => changeJournal(ask('journal.edit', { id, changes: { discarded: false } }))}
        >
          Bring back
        </button>
      </p>
    {/each}
  </details>
{/if}
