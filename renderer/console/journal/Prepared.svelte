<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { capitalise, list } from '#shared/words';
  import GameThumbnail from '../../board/GameThumbnail.svelte';
  import { castOf } from '../scuffle/prepare/cast';
  import { app } from '../shell/app.svelte';
  import GameRow from './GameRow.svelte';
  import type { CampaignView } from './pages';
  import Row from './Row.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  const battles = $derived(campaign.games.filter(({ unseen, discarded }) => unseen && !discarded));
</script>

{#if battles.length + campaign.prepared.length > 0}
  <h3 class="caption row-of secret-text"><EyeOff />Prepared, and unseen by the players</h3>
  <ul class="stack" data-testid="prepared">
    {#each battles as game (game.id)}<GameRow {game} />{/each}
    {#each campaign.prepared as { id, scene } (id)}
      {const { mode, title, opponents, characters, note } = $derived(scene)}
      {const cast = $derived(list(castOf(scene)))}
      <Row
        title={title || cast || 'An empty scene'}
        text={title && cast ? `${capitalise(mode)} · ${cast}` : capitalise(mode)}
        {note}
        secret
        onopen={() => (app.screen = { is: 'new-scuffle', prepared: id })}
      >
        {#snippet picture()}<GameThumbnail thumbnail={opponents[0] ?? characters[0] ?? null} />{/snippet}
      </Row>
    {/each}
  </ul>
{/if}

<style>
  ul {
    gap: 6px;
  }
  h3 {
    color: var(--secret);
  }
</style>
