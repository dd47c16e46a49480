<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Image from '@lucide/svelte/icons/image';
  import Move from '@lucide/svelte/icons/move';
  import { app } from '../../shell/app.svelte';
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
    {#snippet sheet()}
      <Staging
        setting={scuffle}
        onchange={(changes) =>
          game.submit({ do: 'set-scene', changes }).then(() => (arranging = changes.board ?? arranging))}
      />
    {/snippet}
  </PopoverButton>
  {#if scuffle.board}
    <button
      class="button square"
      aria-label="Move the markers"
      title="Move the markers (M)"
      aria-pressed={arranging}
      onclick={() => (arranging = !arranging)}
    >
      <Move />
    </button>
  {/if}
  {#if scuffle.mode === 'checks'}
    <button class="button grow" onclick={() => app.showHome()}>Back to the campaign</button>
  {:else}
    <button class="button grow" disabled={scuffle.ending !== null} onclick={end}><Flag />End the scuffle</button>
  {/if}
</footer>
