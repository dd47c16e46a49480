<script lang="ts">
  import Tv from '@lucide/svelte/icons/tv';
  import { untrack } from 'svelte';
  import { isOnRecord } from '#shared/campaign/journal';
  import type { PartyView } from '#shared/campaign/views';
  import { privacy } from '../secrets/privacy.svelte';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';
  import { holdingKeys } from '../shell/keys.svelte';
  import JournalNote from './JournalNote.svelte';
  import type { CampaignView } from './pages';

  let { campaign, onsaved }: { campaign: CampaignView; onsaved: (party: PartyView) => void } = $props();

  let shown = $state(false);

  // Each new home screen takes the TV back to its title card, unless only its viewer has changed.
  $effect(() => {
    void campaign;
    if (!untrack(() => privacy.switching)) shown = false;
  });

  async function toggleRecap(): Promise<void> {
    shown = !shown;
    await ask('journal.recap', { shown });
    if (shown && app.status.tv === 'off') await app.toggleTv();
  }
</script>

<div class="stack">
  {#key campaign.id}
    <JournalNote
      label="For next time"
      saved={{ text: campaign.nextTime }}
      save={(typed) => holdingKeys(() => ask('journal.next-time', typed).then(onsaved))}
    />
  {/key}
  <button class="button" aria-pressed={shown} disabled={!campaign.games.some(isOnRecord)} onclick={toggleRecap}>
    <Tv />Recap on the TV
  </button>
</div>
