<script lang="ts">
  import { distance, spotOn, type Point } from '#shared/geometry/points';
  import { STAGE } from '#shared/scuffle/terms';
  import Board from '../../board/Board.svelte';
  import { markerScene } from '../../board/markers/scene';
  import type { BoardPointer } from '../../board/marks';
  import { ARROWS, keyMap, onKey } from '../shell/keys.svelte';
  import { tv } from '../tv/tv.svelte';
  import type { ScuffleGame } from './scuffle-game';

  let { game, ondone }: { game: ScuffleGame; ondone: () => void } = $props();

  const NUDGE = 2;

  let held = $state.raw<{ id: string; from: Point; grip: Point; at: Point } | null>(null);
  /** Where Tab has got to. */
  let chosen = $state<string | null>(null);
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
      held = { ...held, at: spotOn(STAGE, [at[0] + held.grip[0], at[1] + held.grip[1]]) };
    else if (held && type === 'up') void drop(held);
    else if (type === 'cancel') held = null;
    return held !== null;
  }

  /** Past the last marker it returns false, and Tab goes on to the controls. */
  function chooseNext(): boolean {
    const next = markers[markers.findIndex(({ id }) => id === chosen) + 1];
    if (held) void drop(held);
    chosen = next?.id ?? null;
    return chosen !== null;
  }

  function nudge([dx, dy]: Point): boolean {
    const marker = markers.find(({ id }) => id === chosen);
    if (!marker) return false;
    const [x, y] = held?.at ?? marker.at;
    const at = spotOn(STAGE, [x + dx * NUDGE, y + dy * NUDGE]);
    held = { id: marker.id, from: marker.at, grip: [0, 0], at };
    return true;
  }

  onKey(
    'entry',
    keyMap(() => ({
      ...Object.fromEntries(Object.entries(ARROWS).map(([key, way]) => [key, () => nudge(way)])),
      tab: chooseNext,
      enter: () => held !== null && drop(held),
      escape: held ? () => (held = null) : ondone,
    })),
  );
</script>

<div class="grow board">
  <Board
    {scene}
    marks={chosen ? [{ kind: 'ring', figure: chosen, tone: 'go' }] : []}
    glide={held === null}
    cursor={held ? 'grabbing' : hovering ? 'grab' : 'default'}
    onpointer={pointer}
    onlook={tv.onlook}
  />
</div>
<div class="row-of">
  <p class="muted grow">Drag anyone anywhere, or use Tab, the arrows and Enter. The TV shows it.</p>
  <button class="button main" onclick={ondone}>Back to the round<kbd>M</kbd></button>
</div>

<style>
  .board {
    min-height: 0;
  }
</style>
