<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import type { ScuffleGame } from './scuffle-game';

  /** `or` is what the referee can do instead. */
  let { game, or }: { game: ScuffleGame; or: string } = $props();

  const { scuffle, decided } = $derived(game.now.view);
  const end = () => game.submit({ do: 'set-ending', ending: decided });

  onKey(
    'game',
    keyMap(() => ({ enter: decided !== null && end })),
  );
</script>

{#if decided}
  <section class="card row-of">
    <div class="grow">
      <h2 class="display">{decided}</h2>
      <p class="muted">End it here, {or}.</p>
    </div>
    <button class="button main" onclick={end}><Flag />End the {scuffle.mode}<kbd>Enter</kbd></button>
  </section>
{/if}
