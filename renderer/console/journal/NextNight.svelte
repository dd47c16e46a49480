<script lang="ts">
  import Tv from '@lucide/svelte/icons/tv';
  import { isOnRecord } from '#shared/campaign/journal';
  import SecretNote from '../scuffle/editors/SecretNote.svelte';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';
  import type { CampaignView } from './pages';

  let { campaign }: { campaign: CampaignView } = $props();

  /** The home screen for which the recap was put up. Each new one takes the TV back to its title card. */
  let shownFor = $state.raw<CampaignView | null>(null);
  const shown = $derived(shownFor === campaign);

  async function toggleRecap(): Promise<void> {
    shownFor = shown ? null : campaign;
    await ask('journal.recap', { shown });
    if (shown && app.status.tv === 'off') await app.toggleTv();
  }
</script>

<div class="stack">
  <SecretNote label="For next time" value={campaign.nextTime} onchange={(text) => ask('journal.next-time', { text })} />
  <button class="button" aria-pressed={shown} disabled={!campaign.games.some(isOnRecord)} onclick={toggleRecap}>
    <Tv />Recap on the TV
  </button>
</div>
