<script lang="ts">
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { keyMap, onKey } from '../shell/keys.svelte';

  let { history }: { history: { canUndo: boolean; canRedo: boolean; undo: () => unknown; redo: () => unknown } } =
    $props();

  const undo = () => history.undo();
  const redo = () => history.redo();

  onKey(
    'game',
    keyMap(() => ({
      'ctrl+z': history.canUndo && undo,
      'ctrl+shift+z': history.canRedo && redo,
      'ctrl+y': history.canRedo && redo,
    })),
  );
</script>

<button
  class="button square"
  aria-label="Undo"
  title="Undo (Ctrl+Z)"
  disabled={!history.canUndo}
  data-repeats="after-two"
  onclick={undo}
>
  <Undo2 />
</button>
<button
  class="button square"
  aria-label="Redo"
  title="Redo (Ctrl+Shift+Z)"
  disabled={!history.canRedo}
  data-repeats="after-two"
  onclick={redo}
>
  <Redo2 />
</button>
