<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import ArrowDownUp from '@lucide/svelte/icons/arrow-down-up';
  import Magnet from '@lucide/svelte/icons/magnet';
  import type { Pin } from '#shared/battle/model';
  import { pinsAfter, putting } from '#shared/battle/terrain/change';
  import type { Scene } from '#shared/battle/views';
  import { LENGTH_UNITS } from '#shared/lengths';
  import { shownLength, shownUnit } from '#shared/shown-lengths';
  import Board from '../../board/Board.svelte';
  import type { Dispatcher } from '../../board/tools/dispatcher';
  import { Measured } from '../../ui/measured.svelte';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import ZoomButtons from '../shell/ZoomButtons.svelte';
  import NoteSigns from './NoteSigns.svelte';
  import type { TerrainTools } from './terrain-tools.svelte';

  interface Props {
    tools: TerrainTools;
    scene: Scene;
    pins?: readonly Pin[];
    /** What is sent the pointer and the keys, if there is more to work on than terrain. */
    dispatcher?: Dispatcher;
  }

  let { tools, scene, pins = [], dispatcher = tools.dispatcher }: Props = $props();

  let board: Board;
  const measured = new Measured();
  const { height } = $derived(measured);
  const { editor } = $derived(tools);

  onKey(
    'screen',
    keyMap(() => dispatcher.keys),
  );

  function keyUp(): void {
    editor.keyPress = undefined;
    editor.settle();
  }

  /** What is half typed belongs to the piece that is chosen now, so it is taken before a click chooses another. */
  function finishTyping(): void {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }
</script>

<svelte:window
  onkeydowncapture={({ timeStamp }) => (editor.keyPress ??= `key ${timeStamp}`)}
  onkeyupcapture={keyUp}
  onblur={keyUp}
/>

<div class="area">
  <div class="board" role="presentation" {@attach measured.watch} onpointerdowncapture={finishTyping}>
    <Board
      bind:this={board}
      scene={{ ...scene, table: editor.resting }}
      references
      marks={dispatcher.marks}
      badge={height > 760 ? 23 : 18}
      cursor={dispatcher.cursor}
      glide={false}
      editing
      onpointer={dispatcher.pointer}
    >
      {#snippet over(toPixel)}<NoteSigns pins={pinsAfter(pins, putting(editor.lifted))} {toPixel} />{/snippet}
    </Board>
  </div>
  <div class="row-of bar">
    <button
      class="button"
      title="Snap to {shownLength(LENGTH_UNITS[shownUnit()].snap, 2)} (S)"
      aria-pressed={editor.snap}
      onclick={() => (editor.snap = !editor.snap)}
    >
      <Magnet /><span class="word">Snap</span>
    </button>
    <button
      class="button"
      title="Whatever you do is done for the player opposite too (M)"
      aria-pressed={editor.mirror}
      onclick={() => (editor.mirror = !editor.mirror)}
    >
      <ArrowDownUp /><span class="word">Mirror</span>
    </button>
    <button
      class="button"
      title="Show all that can be seen from a point (L)"
      aria-pressed={editor.tool?.name === 'sight'}
      onclick={() => tools.toggle('sight')}
    >
      <Eye /><span class="word">Test sight</span>
    </button>
    <p class="small grow {editor.refusal ? 'refuse-text' : 'muted'}" role="status">
      {editor.refusal ?? dispatcher.hint}
    </p>
    <ZoomButtons onzoom={(factor) => board.zoomBy(factor)} onfit={() => board.fit()} />
  </div>
</div>

<style>
  .area {
    display: flex;
    min-width: 0;
    min-height: 0;
    flex: 1;
    flex-direction: column;
    container-type: inline-size;
  }
  .board {
    position: relative;
    min-height: 0;
    flex: 1;
    margin: var(--space-2) var(--space-2) 0;
  }
  .bar {
    height: calc(var(--control) + var(--space-4));
    flex: none;
    gap: 6px;
    padding: 0 var(--space-3);
  }
  .bar :global(.quiet) {
    margin-left: -6px;
  }
  p {
    max-height: 100%;
    overflow: hidden;
    line-height: 1.15;
    text-align: right;
  }
  @container (max-width: 42em) {
    .word {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @container (max-width: 28em) {
    p.muted {
      visibility: hidden;
    }
  }
</style>
