<script lang="ts">
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { untrack } from 'svelte';
  import type { HistoryLabels } from '#shared/history';
  import { keyLabel } from '../shell/keyboard';
  import { keyMap, onKey } from '../shell/keys.svelte';

  interface Undoable {
    canUndo: boolean;
    canRedo: boolean;
    labels?: HistoryLabels;
    undo: () => unknown;
    redo: () => unknown;
  }

  /** In a popover, the `overlay` layer takes the keys ahead of the screen behind. */
  let { history, layer = 'game' }: { history: Undoable; layer?: 'game' | 'overlay' } = $props();

  const titled = (verb: string, label?: string | null) => (label ? `${verb}: ${label}` : verb);
  const undo = () => history.undo();
  const redo = () => history.redo();

  onKey(
    untrack(() => layer),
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
  title="{titled('Undo', history.labels?.undo)} ({keyLabel('Ctrl+Z')})"
  disabled={!history.canUndo}
  data-repeats="after-two"
  onclick={undo}
>
  <Undo2 />
</button>
<button
  class="button square"
  aria-label="Redo"
  title="{titled('Redo', history.labels?.redo)} ({keyLabel('Ctrl+Shift+Z')})"
  disabled={!history.canRedo}
  data-repeats="after-two"
  onclick={redo}
>
  <Redo2 />
</button>
