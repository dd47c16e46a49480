<script lang="ts">
  import DoorClosed from '@lucide/svelte/icons/door-closed';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import { untrack } from 'svelte';
  import { referenceAt } from '#shared/battle/grid';
  import type { Figure } from '#shared/battle/views';
  import { boxAround, boxCentre, centreOf, distance, wholeBox, type Point } from '#shared/geometry/points';
  import { hundredths } from '#shared/hundredths';
  import Board from '../../board/Board.svelte';
  import { atScale, type Frame } from '../../board/camera';
  import type { BoardPointer } from '../../board/marks';
  import { figureOrMarker, inHand, ownIn, standingIn } from './draft';
  import { marksOf } from './marks';
  import type { SidePlay } from './side-play.svelte';

  let { play }: { play: SidePlay } = $props();

  /** Half of a target's size: a tap this near to a unit's centre is on it, however small its base is drawn. */
  const FINGER_PIXELS = 22;
  const MARGIN_CM = 5;

  let board: Board;
  const { view, draft } = $derived(play);
  const { scene, action } = $derived(view.shown);
  const home = untrack(() => ownIn(view).map(({ at }) => centreOf(at)));
  const doors = $derived(
    view.mayAct && draft.is === 'nothing' ? scene.table.walls.filter(({ id }) => view.doors.includes(id)) : [],
  );

  /** What the player is to look at, as text so that it changes only when they do. */
  const subjects = $derived.by(() => {
    const { ask, option } = play;
    if (ask?.kind === 'choice' && option !== null) return ask.options[option]?.figure ?? '';
    if (!ask && draft.is === 'attack') return `${draft.primary} ${draft.target}`;
    if (!ask && draft.is !== 'nothing') return 'unit' in draft ? draft.unit : '';
    return action?.kind === 'attack' ? `${action.primary} ${action.target}` : (action?.figure ?? '');
  });

  $effect(() => {
    const ids = subjects.split(' ');
    untrack(() => {
      const figures = ids.flatMap((id) => figureOrMarker(view, id) ?? []).filter(({ status }) => status === 'on-table');
      if (figures.length > 0)
        board.bringIntoView(
          boxAround(
            figures.map(({ at }) => centreOf(at)),
            MARGIN_CM,
          ),
        );
    });
  });

  /** The table fills the view, with the side's own force in it. */
  function aim(frame: Frame) {
    const { view: room, table } = frame;
    const scale = Math.max(room.width / table.width, room.height / table.height) || 1;
    return atScale(frame, scale, home.length > 0 ? boxCentre(boxAround(home)) : null);
  }

  /** With a unit in hand, a tap beside a friend is a place to go. */
  function figureNear({ at, scale }: BoardPointer): Figure | undefined {
    const isMoving = !play.ask && 'unit' in draft && inHand(view, draft.unit);
    const markers = scene.fog?.markers.map(({ figure }) => figure) ?? [];
    return [...standingIn(view), ...markers]
      .filter((figure) => distance(figure.at, at) * scale <= FINGER_PIXELS && !(isMoving && figure.side === view.own))
      .sort((a, b) => distance(a.at, at) - distance(b.at, at))[0];
  }

  function onpointer(pointer: BoardPointer): undefined {
    if (pointer.type !== 'up') return;
    const at: Point = [hundredths(pointer.at[0]), hundredths(pointer.at[1])];
    play.tap(at, pointer.figure === null ? figureNear(pointer) : figureOrMarker(view, pointer.figure));
  }

  export function showAll(): void {
    board.bringIntoView(wholeBox(scene.table));
  }
</script>

<Board
  bind:this={board}
  {scene}
  marks={marksOf(play)}
  action={play.ask || draft.is === 'nothing' ? action : null}
  badge={20}
  references
  {aim}
  {onpointer}
>
  {#snippet over(toPixel)}
    {#each doors as { id, points, door } (id)}
      {const middle = $derived(boxCentre(boxAround(points)))}
      {const [x, y] = $derived(toPixel(middle))}
      <button
        class="button door"
        style:translate="calc({x}px - 50%) calc({y}px - 50%)"
        aria-label="{door === 'open' ? 'Close' : 'Open'} the door at {referenceAt(scene.table, middle)}"
        onclick={() => play.take({ is: 'plain', command: { do: 'set-door', wall: id, open: door !== 'open' } })}
      >
        {#if door === 'open'}<DoorOpen />{:else}<DoorClosed />{/if}
      </button>
    {/each}
  {/snippet}
</Board>

<style>
  .door {
    position: absolute;
    padding: 0;
    border-radius: 50%;
    background: color-mix(in srgb, var(--bg) 72%, transparent);
    pointer-events: auto;
  }
</style>
