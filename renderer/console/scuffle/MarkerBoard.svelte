<script lang="ts">
  import { distance, type Point } from '#shared/geometry/points';
  import { STAGE } from '#shared/scuffle/terms';
  import Board from '../../board/Board.svelte';
  import { markerScene } from '../../board/markers/scene';
  import type { BoardPointer } from '../../board/marks';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import { tv } from '../tv/tv.svelte';
  import type { ScuffleGame } from './scuffle-game';

  let { game, ondone }: { game: ScuffleGame; ondone: () => void } = $props();

  let held = $state.raw<{ id: string; from: Point; grip: Point; at: Point } | null>(null);
  let hovering = $state(false);
  const { markers, scuffle } = $derived(game.now.view);
  const secret = $derived(scuffle.opponents.filter(({ shown }) => shown === 'hidden').map(({ id }) => id));
  const scene = $derived(
    markerScene(
      markers.map((marker) => (marker.id === held?.id ? { ...marker, at: held.at } : marker)),
      scuffle.backdrop,
      secret,
    ),
  );

  const within = (length: number, most: number) => Math.round(Math.min(most, Math.max(0, length)) * 10) / 10;

  async function drop({ id, from, at }: NonNullable<typeof held>): Promise<void> {
    if (distance(from, at) > 0) await game.submit({ do: 'place', who: id, at });
    held = null;
  }

  function pointer({ type, at, figure }: BoardPointer): boolean {
    const from = markers.find(({ id }) => id === figure)?.at;
    hovering = figure !== null;
    if (type === 'down' && figure && from)
      held = { id: figure, from, grip: [from[0] - at[0], from[1] - at[1]], at: from };
    else if (held && type === 'move')
      held = { ...held, at: [within(at[0] + held.grip[0], STAGE.width), within(at[1] + held.grip[1], STAGE.height)] };
    else if (held && type === 'up') void drop(held);
    else if (type === 'cancel') held = null;
    return held !== null;
  }

  onKey(
    'entry',
    keyMap(() => ({ escape: ondone })),
  );
</script>

<div class="grow board">
  <Board
    {scene}
    glide={held === null}
    cursor={held ? 'grabbing' : hovering ? 'grab' : 'default'}
    onpointer={pointer}
    onlook={tv.onlook}
  />
</div>
<div class="row-of">
  <p class="muted grow">Drag anyone anywhere: there are no movement rules. The TV shows it.</p>
  <button class="button main" onclick={ondone}>Back to the round<kbd>M</kbd></button>
</div>

<style>
  .board {
    min-height: 0;
  }
</style>
