<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet';
  import Plus from '@lucide/svelte/icons/plus';
  import { count } from '#shared/words';
  import Miniature from '../../ui/Miniature.svelte';
  import { keyLabel } from '../shell/keyboard';
  import type { RosterLibrary } from './roster-library.svelte';

  let { library, onimport }: { library: RosterLibrary; onimport: () => void } = $props();

  const FIGURES_SHOWN = 5;
  const kept = $derived(library.all.filter(({ discarded }) => !discarded));
  const discarded = $derived(library.all.filter((roster) => roster.discarded));
</script>

<aside class="stack" aria-label="Rosters">
  <h2 class="caption">Rosters</h2>
  <div class="stack scrolls grow">
    {#each kept as roster (roster.id)}
      {const { name, profiles } = $derived(roster.value)}
      <button class="card roster" aria-current={roster === library.open} onclick={() => library.show(roster)}>
        <b class="one-line" dir="auto">{name}</b>
        <span class="small muted">{count(profiles.length, 'troop')}{roster.isStarter ? ' · ours' : ''}</span>
        <span class="parade muted" aria-hidden="true">
          {#each profiles.filter((_, at) => at % Math.ceil(profiles.length / FIGURES_SHOWN) === 0) as troop, at (at)}
            <Miniature {troop} />
          {/each}
        </span>
      </button>
    {/each}
    {#each library.faults as fault (fault)}<p class="warning small">
        {fault} The Journal offers what can be done.
      </p>{/each}
    {#if discarded.length > 0}
      <details>
        <summary class="caption">Discarded ({discarded.length})</summary>
        {#each discarded as roster (roster.id)}
          <p class="row-of small">
            <span class="grow one-line" title={roster.value.name}>{roster.value.name}</span>
            <button
              class="button quiet"
              aria-label="Bring back {roster.value.name}"
              onclick={() => library.setDiscarded(roster, false)}
            >
              Bring back
            </button>
          </p>
        {/each}
      </details>
    {/if}
  </div>
  <button class="button" onclick={() => library.create({ name: 'New roster', profiles: [] })}>
    <Plus />New roster
  </button>
  <button class="button" onclick={onimport}><FileSpreadsheet />Import a file</button>
  <p class="row-of small muted">
    <ClipboardPaste /><span>Or drop one here, or paste a table with <kbd>{keyLabel('Ctrl+V')}</kbd></span>
  </p>
</aside>

<style>
  aside {
    padding: var(--space-3);
    background: var(--panel);
  }
  .roster {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    text-align: left;
  }
  .roster:hover {
    filter: brightness(1.2);
  }
  .roster[aria-current='true'] {
    background: var(--go-wash);
    box-shadow: inset 0 0 0 1.5px var(--go);
  }
  .parade {
    display: grid;
    margin-top: var(--space-1);
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: var(--space-1);
  }
  summary {
    padding-block: var(--space-2);
    cursor: pointer;
  }
</style>
