<script lang="ts">
  import type { TableView } from '#shared/projector';
  import BattleScreen from './battle/BattleScreen.svelte';
  import RecapScreen from './RecapScreen.svelte';
  import { remPixels } from './rem';
  import ScuffleScreen from './scuffle/ScuffleScreen.svelte';
  import TitleCard from './TitleCard.svelte';

  let view = $state.raw<TableView | null>(null);

  window.projector.subscribe((next) => (view = next));

  $effect.pre(() => {
    document.documentElement.style.fontSize = `${remPixels()}px`;
  });
</script>

<main>
  {#if view?.kind === 'battle'}
    <BattleScreen {view} />
  {:else if view?.kind === 'scuffle'}
    <ScuffleScreen {view} />
  {:else if view?.kind === 'recap'}
    <RecapScreen {view} />
  {:else if view?.kind === 'title'}
    <TitleCard title={view.title} />
  {/if}
</main>

<style>
  main {
    height: 100vh;
    font-size: 1rem;
    cursor: none;
    user-select: none;
  }
</style>
