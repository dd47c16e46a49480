<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Image from '@lucide/svelte/icons/image';
  import Move from '@lucide/svelte/icons/move';
  import { app } from '../../shell/app.svelte';
  import MapChoice from '../map/MapChoice.svelte';
  import PopoverButton from '../PopoverButton.svelte';
  import type { ScuffleGame } from '../scuffle-game';
  import Staging from './Staging.svelte';

  let { game, arranging = $bindable() }: { game: ScuffleGame; arranging: boolean } = $props();

  const { scuffle, decided } = $derived(game.shown.view);

  function end(): void {
    arranging = false;
    void game.submit({ do: 'set-ending', ending: decided ?? 'It is over' });
  }
</script>

<footer class="row-of">
  <PopoverButton class="button square" label="Backdrop and markers" title="Backdrop and markers">
    <Image />
    {#snippet sheet(close)}
      <Staging
        setting={scuffle}
        onchange={(changes) =>
          game.submit({ do: 'set-scene', changes }).then(() => (arranging = changes.board ?? arranging))}
      >
        <MapChoice
          map={scuffle.map}
          onchoose={(map) => game.submit({ do: 'set-map', map })}
          onopen={() => ((arranging = true), close())}
        />
      </Staging>
    {/snippet}
  </PopoverButton>
  {#if scuffle.board || scuffle.map}
    <button
      class={['button', { square: !scuffle.map }]}
      aria-label={scuffle.map ? 'Open the map' : 'Move the markers'}
      title="{scuffle.map ? 'Reveal the map and move' : 'Move'} the markers (M)"
      aria-pressed={arranging}
      onclick={() => (arranging = !arranging)}
    >
      <Move />{#if scuffle.map}Map{/if}
    </button>
  {/if}
  {#if scuffle.mode === 'checks'}
    <button class="button grow" onclick={() => app.showHome()}>Back to the campaign</button>
  {:else}
    <button class="button grow" disabled={scuffle.ending !== null} onclick={end}><Flag />End the {scuffle.mode}</button>
  {/if}
</footer>
