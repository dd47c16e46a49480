<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import History from '@lucide/svelte/icons/rotate-ccw-clock';
  import UndoRedo from '../editing/UndoRedo.svelte';
  import type { OpenGame } from './open-game.svelte';

  let { game }: { game: OpenGame } = $props();

  const canUndo = $derived(game.now.play.canUndo && !game.past);
  const canRedo = $derived(game.now.play.canRedo && !game.past);
  const undo = () => game.act({ do: 'undo' });
  const redo = () => game.act({ do: 'redo' });
</script>

{#if game.now.unseen}
  <button
    class="button secret secret-text"
    title="It is being prepared, and the TV shows nothing of it"
    onclick={() => game.reveal()}
  >
    <EyeOff />Bring to the table
  </button>
{/if}
<button
  class="button quiet square"
  aria-label="Replay"
  title="Replay from the start"
  disabled={game.now.play.step === 0}
  onclick={() => game.look(0)}
>
  <History />
</button>
<UndoRedo history={{ canUndo, canRedo, undo, redo }} />
