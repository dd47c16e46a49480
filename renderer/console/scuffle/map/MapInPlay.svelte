<script lang="ts">
  import { tv } from '../../tv/tv.svelte';
  import type { ScuffleGame } from '../scuffle-game';
  import MarkerBoard from './MarkerBoard.svelte';

  let { game, ondone }: { game: ScuffleGame; ondone: () => void } = $props();

  const { markers, scuffle } = $derived(game.now.view);
</script>

{#key scuffle.map?.id}
  <MarkerBoard staged={scuffle} {markers} onchange={(change) => game.submit(change)} onlook={tv.onlook} {ondone}>
    <button class="button main" onclick={ondone}>
      Back to the {scuffle.mode === 'scene' ? 'scene' : 'round'}<kbd>M</kbd>
    </button>
  </MarkerBoard>
{/key}
