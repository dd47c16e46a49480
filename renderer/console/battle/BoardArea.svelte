<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Gavel from '@lucide/svelte/icons/gavel';
  import MousePointer2 from '@lucide/svelte/icons/mouse-pointer-2';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import Ruler from '@lucide/svelte/icons/ruler';
  import StickyNote from '@lucide/svelte/icons/sticky-note';
  import type { Snippet } from 'svelte';
  import Board from '../../board/Board.svelte';
  import { Measured } from '../../ui/measured.svelte';
  import { privacy } from '../secrets/privacy.svelte';
  import { app } from '../shell/app.svelte';
  import ZoomButtons from '../shell/ZoomButtons.svelte';
  import { tvPointer } from '../tv/tv-pointer.svelte';
  import { tv } from '../tv/tv.svelte';
  import type { BattleGame } from './battle-game';
  import NotesButton from './notes/NotesButton.svelte';
  import Pins from './notes/Pins.svelte';
  import OrderField from './orders/OrderField.svelte';
  import { droppedRecruit } from './set-up/recruit-drag';
  import ToolGroup from './ToolGroup.svelte';
  import type { Toolbox } from './tools/toolbox.svelte';
  import { waitingMarks } from './waiting-marks';

  /** `children` are buttons for the whole battle. */
  let { game, tools, children }: { game: BattleGame; tools: Toolbox; children: Snippet } = $props();

  const TOOLS = {
    select: { word: 'Select', label: 'Select', key: 'V', Icon: MousePointer2 },
    measure: { word: 'Measure', label: 'Measure', key: 'M', Icon: Ruler },
    sight: { word: 'Sight', label: 'Test sight', key: 'L', Icon: Eye },
    point: { word: 'Point', label: 'Point, ping and sketch on the TV', key: 'I', Icon: PenLine },
    note: { word: 'Pin', label: 'Pin a secret note', key: 'N', Icon: StickyNote },
    gavel: { word: 'Gavel', label: 'Gavel: place or edit any unit', key: 'G', Icon: Gavel },
  };

  let board: Board;
  const measured = new Measured();
  const { height } = $derived(measured);
  const { scene, action, battle } = $derived(game.shown.view);
  /** Null if there are none, so that a new status does not have the board drawn again. */
  const waiting = $derived(!game.past && app.status.phones?.waiting.length ? app.status.phones.waiting : null);
  const marks = $derived(
    waiting ? [...waitingMarks(scene, waiting), ...tools.dispatcher.marks] : tools.dispatcher.marks,
  );

  $effect(() => () => tvPointer.wipe());

  function drop(event: DragEvent): void {
    const recruit = droppedRecruit(event);
    const [x, y] = board.toTable(event.clientX, event.clientY).map((length) => Math.round(length * 10) / 10);
    if (recruit) void game.submit({ ...recruit, hidden: tools.recruitsHidden, at: [x ?? 0, y ?? 0, 0] });
  }
</script>

{#snippet tool(name: keyof typeof TOOLS)}
  {const { word, label, key, Icon } = $derived(TOOLS[name])}
  <button
    class={['button', { quiet: tools.name !== name }]}
    aria-label={label}
    title="{label} ({key})"
    aria-pressed={tools.name === name}
    data-secret={name === 'note' || undefined}
    onclick={() => tools.pick(name)}
  >
    <Icon />{word}
  </button>
{/snippet}

<div class={['area paint-cached-each', { suspended: tools.name === 'gavel' || game.past }]}>
  <nav class="tools" aria-label="Tools">
    <ToolGroup label="Table">{@render tool('select')}{@render tool('measure')}{@render tool('sight')}</ToolGroup>
    <ToolGroup label="TV">{@render tool('point')}</ToolGroup>
    <ToolGroup label="Referee">{@render tool('gavel')}{@render tool('note')}<NotesButton {game} {tools} /></ToolGroup>
  </nav>
  <div
    class="board"
    role="presentation"
    {@attach measured.watch}
    ondragover={(event) => event.preventDefault()}
    ondrop={drop}
    onpointerleave={() => tvPointer.lift()}
  >
    <Board
      bind:this={board}
      {scene}
      references
      {marks}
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
    <OrderField {game} {tools} />
  </div>
  <nav class="more" aria-label="View and battle">
    <ToolGroup label="Zoom">
      <ZoomButtons worded onzoom={(factor) => board.zoomBy(factor)} onfit={() => board.fit()} />
    </ToolGroup>
    <ToolGroup label="Battle">{@render children()}</ToolGroup>
  </nav>
</div>

<style>
  .area {
    --board-ground: var(--bg);
    display: grid;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    min-height: 0;
    flex: 1;
  }
  .suspended {
    --board-ground: none;
    box-shadow: inset 0 0 0 2px var(--refuse);
  }
  nav {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: var(--space-2) 3px;
    overflow: hidden auto;
  }
  .board {
    position: relative;
  }
  /* In a narrow window the table is short of width and has height to spare. */
  @media (max-width: 1240px) {
    .area {
      grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr);
    }
    .tools {
      grid-row: span 2;
    }
    .more {
      --tools-flow: row;
      --tools-caption-padding: 0 5px;
      flex-flow: row wrap;
      justify-content: center;
      padding: 0 0 3px;
    }
  }
</style>
