<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import Plus from '@lucide/svelte/icons/plus';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import NoticeBar from '../../campaign/manage/NoticeBar.svelte';
  import DropOverlay from '../../shell/DropOverlay.svelte';
  import ScreenLinks from '../../shell/ScreenLinks.svelte';
  import TopBar from '../../shell/TopBar.svelte';
  import ScenarioCard from './ScenarioCard.svelte';
  import { ScenarioShelf } from './shelf.svelte';
  import Unreadable from './Unreadable.svelte';

  const shelf = new ScenarioShelf();
  const own = $derived(shelf.list?.offers.filter(({ origin }) => origin === 'library') ?? []);
  const builtIn = $derived(shelf.list?.offers.filter(({ origin }) => origin !== 'library') ?? []);

  void shelf.refresh();
</script>

<TopBar title="Scenarios" subtitle="Never shown on the TV"><ScreenLinks /></TopBar>
<DropOverlay
  title="Drop to import the scenario"
  detail="It is checked first, and joins the others."
  ondrop={(files) => shelf.import(files)}
/>
<main class="stack">
  <header class="row-of">
    <h1 class="display grow">Your scenarios</h1>
    <button class="button tall" onclick={() => shelf.import()}><FileDown />Import a scenario</button>
    <button class="button main" onclick={() => shelf.create()}><Plus />New scenario</button>
  </header>
  <NoticeBar />
  {#if shelf.list}
    <div class="stack scrolls grow shelves">
      {#each shelf.list.problems as problem (problem.file)}
        <Unreadable {problem} onrepair={(remedy) => shelf.repair(problem.file, remedy)} />
      {/each}
      {#if own.length > 0}
        <ul class="cards" aria-label="Your scenarios">
          {#each own as offer (offer.reference)}<ScenarioCard {offer} {shelf} />{/each}
        </ul>
      {:else}
        <p class="muted empty">
          None yet. Start from a blank table, edit a copy of one below, or drop a scenario’s file on this window.
        </p>
      {/if}
      {#if shelf.list.discarded.length > 0}
        <div class="tokens">
          <h2 class="caption">Discarded</h2>
          {#each shelf.list.discarded as { id, name } (id)}
            <button
              class="button quiet small gone"
              aria-label="Bring back {name}"
              title="Bring it back"
              onclick={() => shelf.bringBack(id)}
            >
              <Undo2 /><bdi class="one-line">{name}</bdi>
            </button>
          {/each}
        </div>
      {/if}
      <h2 class="display">Ready-made</h2>
      <ul class="cards" aria-label="Ready-made scenarios">
        {#each builtIn as offer (offer.reference)}<ScenarioCard {offer} {shelf} />{/each}
      </ul>
    </div>
  {/if}
</main>

<style>
  main {
    display: flex;
    gap: var(--space-3);
    padding: var(--space-4) var(--space-5) 0;
  }
  .shelves {
    gap: var(--space-3);
    padding-bottom: var(--space-5);
  }
  .cards {
    display: grid;
    gap: var(--space-3);
    grid-template-columns: repeat(auto-fill, minmax(27em, 1fr));
  }
  .empty {
    padding: var(--space-4);
    border: 1px dashed var(--edge);
    border-radius: var(--radius-card);
    text-align: center;
  }
  .gone {
    max-width: 24em;
  }
</style>
