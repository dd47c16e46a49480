<script lang="ts">
  import { keyLabel } from '../../shell/keyboard';
  import { tvPointer } from '../../tv/tv-pointer.svelte';
  import type { Toolbox } from '../tools/toolbox.svelte';

  let { tools }: { tools: Toolbox } = $props();

  const HINTS = {
    measure: ['Ruler', 'Drag between any two points. An end snaps to a unit’s centre.'],
    sight: ['Line of sight', 'Drag between two points, or click one to light up all that can be seen from there.'],
    point: ['Pointing', 'The players see where you point. Click to ping, and drag to sketch.'],
    note: ['Secret note', 'Click the table where the pin is to go. The players never see it.'],
    gavel: [
      'Placing by hand',
      'Drag any unit anywhere, or click it to edit it. No action is spent, and the log marks it.',
    ],
  };
</script>

{#if tools.name !== 'select' && tools.name !== 'area'}
  {const [title, text] = $derived(HINTS[tools.name])}
  <section class="stack {tools.name === 'gavel' ? 'warning' : 'card'}" data-testid="tool">
    <header class="row-of">
      <h3 class="display grow">{tools.ruler?.reading || title}</h3>
      {#if tools.name === 'point' && tvPointer.hasSketches}<button class="button" onclick={() => tvPointer.wipe()}>
          Wipe<kbd>{keyLabel('Del')}</kbd>
        </button>{/if}
      <button class="button" onclick={() => tools.pick('select')}>Done<kbd>Esc</kbd></button>
    </header>
    <p class="muted">{text}</p>
  </section>
{/if}
