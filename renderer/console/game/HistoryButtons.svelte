<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import History from '@lucide/svelte/icons/rotate-ccw-clock';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import type { OpenGame } from './open-game.svelte';

  let { game }: { game: OpenGame } = $props();

  const canUndo = $derived(game.now.play.canUndo && !game.past);
  const canRedo = $derived(game.now.play.canRedo && !game.past);
  const undo = () => game.act({ do: 'undo' });
  const redo = () => game.act({ do: 'redo' });

  onKey(
    'game',
    keyMap(() => ({ 'ctrl+z': canUndo && undo, 'ctrl+shift+z': canRedo && redo, 'ctrl+y': canRedo && redo })),
  );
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
<button class="button square" aria-label="Undo" title="Undo (Ctrl+Z)" disabled={!canUndo} onclick={undo}>
  <Undo2 />
</button>
<button class="button square" aria-label="Redo" title="Redo (Ctrl+Shift+Z)" disabled={!canRedo} onclick={redo}>
  <Redo2 />
</button>
