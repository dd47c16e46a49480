<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import UndoRedo from '../editing/UndoRedo.svelte';
  import { app } from '../shell/app.svelte';
  import ScreenLinks from '../shell/ScreenLinks.svelte';
  import SaveMark from '../shell/SaveMark.svelte';
  import TopBar from '../shell/TopBar.svelte';
  import TroopImport from './import/TroopImport.svelte';
  import { RosterLibrary } from './roster-library.svelte';
  import RosterEditor from './RosterEditor.svelte';
  import RosterHeader from './RosterHeader.svelte';
  import RosterList from './RosterList.svelte';

  let library = $state.raw<RosterLibrary>();
  let importer = $state.raw<{ chooseFile: () => Promise<void> }>();

  void RosterLibrary.load(app.screen.is === 'troops' ? app.screen.roster : undefined).then((all) => (library = all));
</script>

<TopBar title="Space Opera Referee" subtitle="Troops, for every campaign">
  <ScreenLinks />
  {#snippet history()}
    <SaveMark />
    {#if library?.open}<UndoRedo history={library.open} />{/if}
  {/snippet}
</TopBar>
{#if library?.open}
  {const shelf = $derived(library)}
  <main data-testid="troops">
    <RosterList {library} onimport={() => importer?.chooseFile()} />
    <div class="stack roster">
      {#key library.open}
        <RosterHeader {library} roster={library.open} />
        {#if library.news}
          <p class="card row-of news" role="status">
            <span class="go-text"><Check /></span>
            <span class="grow">{library.news.text}</span>
            {#if library.news.undo}<button class="button offer" onclick={library.news.undo}>Bring it back</button>{/if}
            <button class="button quiet square" aria-label="Dismiss" onclick={() => (shelf.news = null)}><X /></button>
          </p>
        {/if}
        <RosterEditor roster={library.open} />
      {/key}
    </div>
  </main>
  <TroopImport {library} bind:this={importer} />
{/if}

<style>
  main {
    grid-template: minmax(0, 1fr) / 14.5em minmax(0, 1fr);
  }
  .roster {
    padding: var(--space-3) var(--space-4);
  }
  .news {
    padding-block: var(--space-1);
    user-select: text;
  }
</style>
