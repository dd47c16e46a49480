<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash';
  import { tidyName } from '#shared/troops/text';
  import MatchupsButton from '../lab/matchups/MatchupsButton.svelte';
  import { houseRulesInUse } from '../battle/rules-in-use';
  import PrintButton from '../printing/PrintButton.svelte';
  import { ask } from '../shell/client';
  import InlineText from '../shell/InlineText.svelte';
  import type { OpenRoster, RosterLibrary } from './roster-library.svelte';

  let { library, roster }: { library: RosterLibrary; roster: OpenRoster } = $props();

  const { name, profiles } = $derived(roster.value);
  let exporting = false;

  const copy = () => library.create({ name: roster.isStarter ? 'My troops' : name, profiles });

  async function exportCsv(): Promise<void> {
    if (exporting) return;
    exporting = true;
    const file = await ask('roster.export', { roster: roster.value }).finally(() => (exporting = false));
    if (file) library.news = { text: `Exported to ${file}` };
  }
</script>

<header class="row-of">
  <h1 class="display grow row-of" aria-label={name}>
    {#if roster.isStarter}
      <span class="one-line">{name}</span><span class="chip">Ours, not the author’s</span>
    {:else}
      <InlineText
        label="Name of the roster"
        value={name}
        onchange={(typed) => roster.change({ profiles, name: tidyName(typed) || 'Untitled roster' })}
      />
    {/if}
  </h1>
  <MatchupsButton roster={roster.value} />
  <PrintButton
    label="Print the roster"
    text="Print"
    disabled={profiles.length === 0}
    printout={async () => ({ is: 'roster', roster: roster.value, house: await houseRulesInUse() })}
  />
  <button class="button" disabled={profiles.length === 0} onclick={exportCsv}><Download />Export CSV</button>
  {#if roster.isStarter}
    <button class="button offer" onclick={copy}><Copy />Make a copy</button>
  {:else}
    <button class="button quiet square" aria-label="Make a copy" title="Make a copy" onclick={copy}><Copy /></button>
    <button
      class="button quiet square"
      aria-label="Discard the roster"
      title="Discard the roster. It can be brought back."
      onclick={() => library.setDiscarded(roster, true)}
    >
      <Trash />
    </button>
  {/if}
</header>

<style>
  @media (max-width: 1100px) {
    .chip {
      display: none;
    }
  }
</style>
