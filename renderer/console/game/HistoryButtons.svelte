<script lang="ts">
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import type { OpenGame } from './open-game.svelte';

  let { game }: { game: OpenGame } = $props();

  const { canUndo, canRedo } = $derived(game.now.play);
  const undo = () => game.act({ do: 'undo' });
  const redo = () => game.act({ do: 'redo' });

  onKey(
    'game',
    keyMap(() => ({ 'ctrl+z': canUndo && undo, 'ctrl+shift+z': canRedo && redo, 'ctrl+y': canRedo && redo })),
  );
</script>

<button class="button square" aria-label="Undo" title="Undo (Ctrl+Z)" disabled={!canUndo} onclick={undo}>
  <Undo2 />
</button>
<button class="button square" aria-label="Redo" title="Redo (Ctrl+Shift+Z)" disabled={!canRedo} onclick={redo}>
  <Redo2 />
</button>
