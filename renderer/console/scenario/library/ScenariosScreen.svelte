<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import Plus from '@lucide/svelte/icons/plus';
  import NewBattle from '../../battle/set-up/NewBattle.svelte';
  import NoticeBar from '../../campaign/manage/NoticeBar.svelte';
  import { app } from '../../shell/app.svelte';
  import DropOverlay from '../../shell/DropOverlay.svelte';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import ScreenLinks from '../../shell/ScreenLinks.svelte';
  import TopBar from '../../shell/TopBar.svelte';
  import ChosenScenario from './ChosenScenario.svelte';
  import DiscardedScenarios from './DiscardedScenarios.svelte';
  import Gallery from './Gallery.svelte';
  import { ScenarioShelf } from './shelf.svelte';
  import Unreadable from './Unreadable.svelte';

  const shelf = new ScenarioShelf();
  const { list, chosen } = $derived(shelf);

  void shelf.refresh();

  onKey(
    'screen',
    keyMap(() => ({ escape: () => app.showHome() })),
  );
</script>

<TopBar title="Scenarios" subtitle="Not on the TV until you start"><ScreenLinks /></TopBar>
<DropOverlay
  title="Drop to import the scenario"
  detail="It is checked first, and joins the others."
  ondrop={(files) => shelf.import(files)}
/>
<main>
  <div class="stack library">
    <header class="row-of">
      <h1 class="display">Choose a scenario</h1>
      <button class="button quiet" title="Or drop its file on this window" onclick={() => shelf.import()}>
        <FileDown />Import a scenario
      </button>
      <button class="button" onclick={() => shelf.create()}><Plus />New scenario</button>
    </header>
    <NoticeBar />
    {#if list}
      <div class="stack scrolls grow">
        {#each list.problems as problem (problem.file)}
          <Unreadable {problem} onrepair={(remedy) => shelf.repair(problem.file, remedy)} />
        {/each}
        <Gallery offers={list.offers} {chosen} onchoose={({ reference }) => (app.scenario = reference)} />
        <DiscardedScenarios discarded={list.discarded} onbringback={(id) => shelf.bringBack(id)} />
      </div>
    {/if}
    {#if chosen}<ChosenScenario offer={chosen} {shelf} />{/if}
  </div>
  {#if chosen}<NewBattle {chosen} />{/if}
</main>

<style>
  main {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) var(--column-right);
  }
  .library {
    padding: var(--space-3) var(--space-5);
  }
  header {
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  h1 {
    margin-right: auto;
  }
  @media (max-width: 1100px) {
    .library {
      padding: var(--space-3);
    }
  }
</style>
