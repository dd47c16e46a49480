<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import Copy from '@lucide/svelte/icons/copy';
  import Send from '@lucide/svelte/icons/send';
  import Trash from '@lucide/svelte/icons/trash';
  import type { CampaignList } from '#shared/api/archive';
  import NameForm from '../NameForm.svelte';
  import { archive, duplicate, exportUnplayed, rename, trash } from './actions';
  import CampaignLists from './CampaignLists.svelte';

  interface Props {
    campaign: { id: string; name: string } | null;
    list: CampaignList;
    /** Closes the menu and runs the action. */
    choose: (action: () => Promise<void>) => void;
  }

  let { campaign, list, choose }: Props = $props();
</script>

{#if campaign}
  {const { id, name } = $derived(campaign)}
  <NameForm label="Rename this campaign" action="Rename" value={name} onsubmit={(to) => choose(() => rename(to))} />
  <div class="row-of">
    <button class="button grow" onclick={() => choose(duplicate)}><Copy />Duplicate</button>
    <button class="button grow" onclick={() => choose(() => archive(id, name))}><Archive />Archive</button>
    <button class="button grow" onclick={() => choose(() => trash(name))}><Trash />Delete</button>
  </div>
  <button class="button" onclick={() => choose(exportUnplayed)}><Send />Export unplayed, for another club</button>
  <hr />
{/if}
<h2 class="caption">Campaigns</h2>
<CampaignLists {list} current={campaign?.id} {choose} />

<style>
  hr {
    margin: var(--space-1) calc(-1 * var(--space-3));
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
