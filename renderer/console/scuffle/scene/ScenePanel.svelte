<script lang="ts">
  import UnderCover from '../map/UnderCover.svelte';
  import type { ScuffleGame } from '../scuffle-game';
  import Characters from './Characters.svelte';
  import Clocks from './Clocks.svelte';
  import HeatCard from './HeatCard.svelte';
  import Opponents from './Opponents.svelte';
  import SceneButtons from './SceneButtons.svelte';
  import SceneNote from './SceneNote.svelte';
  import Tags from './Tags.svelte';

  let {
    game,
    hasNote,
    arranging = $bindable(),
  }: { game: ScuffleGame; hasNote: boolean; arranging: boolean } = $props();

  const { scuffle } = $derived(game.shown.view);
</script>

<aside class="stack" aria-label="The scene" inert={game.past !== null}>
  <div class="stack scrolls grow">
    <UnderCover {scuffle} />
    {#if scuffle.mode === 'scuffle'}<Opponents {game} />{:else if scuffle.mode === 'scene'}<Characters {game} />{/if}
    {#if scuffle.mode !== 'checks'}<Clocks {game} />{/if}
    <Tags {game} />
    {#if hasNote}<SceneNote {game} />{/if}
  </div>
  <HeatCard heat={scuffle.heat} onchange={(heat) => game.submit({ do: 'set-heat', heat })} />
  <SceneButtons {game} bind:arranging />
</aside>

<style>
  aside {
    gap: 6px;
    padding: var(--space-1) var(--space-2) var(--space-2);
    background: var(--panel);
  }
  div {
    gap: 4px;
  }
</style>
