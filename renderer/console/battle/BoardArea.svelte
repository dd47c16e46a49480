<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Gavel from '@lucide/svelte/icons/gavel';
  import MousePointer2 from '@lucide/svelte/icons/mouse-pointer-2';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import Ruler from '@lucide/svelte/icons/ruler';
  import StickyNote from '@lucide/svelte/icons/sticky-note';
  import type { Snippet } from 'svelte';
  import Board from '../../board/Board.svelte';
  import { privacy } from '../secrets/privacy.svelte';
  import ZoomButtons from '../shell/ZoomButtons.svelte';
  import { tvPointer } from '../tv/tv-pointer.svelte';
  import { tv } from '../tv/tv.svelte';
  import type { BattleGame } from './battle-game';
  import NotesButton from './notes/NotesButton.svelte';
  import Pins from './notes/Pins.svelte';
  import { droppedRecruit } from './set-up/recruit-drag';
  import type { Toolbox } from './tools/toolbox.svelte';

  /** `children` are buttons for the whole battle, set apart under those of the view. */
  let { game, tools, children }: { game: BattleGame; tools: Toolbox; children: Snippet } = $props();

  const TOOLS = [
    { name: 'select', label: 'Select', key: 'V', Icon: MousePointer2 },
    { name: 'measure', label: 'Measure', key: 'M', Icon: Ruler },
    { name: 'sight', label: 'Test sight', key: 'L', Icon: Eye },
    { name: 'point', label: 'Point, ping and sketch on the TV', key: 'I', Icon: PenLine },
    { name: 'note', label: 'Pin a secret note', key: 'N', Icon: StickyNote },
    { name: 'gavel', label: 'Gavel: place or edit any unit', key: 'G', Icon: Gavel },
  ] as const;

  let board: Board;
  let height = $state(0);
  const { scene, action, battle } = $derived(game.shown.view);

  $effect(() => () => tvPointer.wipe());

  function drop(event: DragEvent): void {
    const recruit = droppedRecruit(event);
    const [x, y] = board.toTable(event.clientX, event.clientY).map((length) => Math.round(length * 10) / 10);
    if (recruit) void game.submit({ ...recruit, hidden: tools.recruitsHidden, at: [x ?? 0, y ?? 0, 0] });
  }
</script>

<div class={['area paint-cached-each', { suspended: tools.name === 'gavel' || game.past }]}>
  <nav class="stack" aria-label="Tools">
    {#each TOOLS as { name, label, key, Icon } (name)}
      <button
        class={['button square', { quiet: tools.name !== name }]}
        aria-label={label}
        title="{label} ({key})"
        aria-pressed={tools.name === name}
        data-secret={name === 'note' || undefined}
        onclick={() => tools.pick(name)}
      >
        <Icon />
      </button>
    {/each}
    <NotesButton {game} {tools} />
  </nav>
  <div
    class="board"
    role="presentation"
    bind:clientHeight={height}
    ondragover={(event) => event.preventDefault()}
    ondrop={drop}
    onpointerleave={() => tvPointer.lift()}
  >
    <Board
      bind:this={board}
      {scene}
      references
      marks={tools.dispatcher.marks}
      ink={tvPointer.ink}
      action={action?.kind === 'move' ? action : null}
      badge={height > 760 ? 23 : 18}
      cursor={tools.dispatcher.cursor}
      glide={!privacy.on}
      onlook={tv.onlook}
      onpointer={tools.dispatcher.pointer}
    >
      {#snippet over(toPixel)}<Pins pins={battle.pins ?? []} {tools} {toPixel} />{/snippet}
    </Board>
  </div>
  <nav class="stack" aria-label="View and battle">
    <ZoomButtons onzoom={(factor) => board.zoomBy(factor)} onfit={() => board.fit()} />
    <hr />
    {@render children()}
  </nav>
</div>

<style>
  .area {
    --board-ground: var(--bg);
    display: flex;
    min-height: 0;
    flex: 1;
  }
  .suspended {
    --board-ground: none;
    box-shadow: inset 0 0 0 2px var(--refuse);
  }
  nav {
    gap: var(--space-1);
    padding: var(--space-2) 6px;
  }
  hr {
    margin: var(--space-1);
    border: 0;
    border-top: 1px solid var(--line);
  }
  .board {
    position: relative;
    min-width: 0;
    flex: 1;
  }
</style>
