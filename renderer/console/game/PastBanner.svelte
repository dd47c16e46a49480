<script lang="ts">
  import GitBranch from '@lucide/svelte/icons/git-branch';
  import History from '@lucide/svelte/icons/rotate-ccw-clock';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import Tv from '@lucide/svelte/icons/tv';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { app } from '../shell/app.svelte';
  import { ask, latestOnly } from '../shell/client';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import type { OpenGame } from './open-game.svelte';

  let { game, when }: { game: OpenGame; when: string } = $props();

  /** Long enough for a move or a shot to play out on the TV and be read. */
  const PACE_MS = 2200;

  let playing = $state(false);
  let carries = $state(false);
  const step = $derived(game.past?.step ?? 0);
  const last = $derived(game.now.play.log.lines.at(-1)?.step ?? 0);

  const back = () => game.backToNow();
  const move = (by: -1 | 1) => () => game.look(step, by);
  const togglePlaying = () => void (playing = !playing);
  const seek = latestOnly((to: number) => game.look(to));

  async function toggleTv(): Promise<void> {
    game.replayingOnTv = !game.replayingOnTv;
    await (game.replayingOnTv ? game.look(step) : ask('replay.end', {}));
    if (game.replayingOnTv && app.status.tv === 'off') await app.toggleTv();
  }

  $effect(() => {
    if (step >= last) playing = false;
    const timer = playing ? setTimeout(move(1), PACE_MS) : undefined;
    return () => clearTimeout(timer);
  });

  onKey(
    'entry',
    keyMap(() => ({ escape: back, enter: back, arrowleft: move(-1), arrowright: move(1), space: togglePlaying })),
  );
</script>

<section class="warning stack" data-testid="past">
  <h3 class="display row-of"><History />Looking back: {when}</h3>
  <p class="line" aria-live="polite">{game.past?.line?.text ?? 'Before anything had happened.'}</p>
  <input
    type="range"
    aria-label="Step"
    min="0"
    max={last}
    value={step}
    oninput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
    onpointerup={({ currentTarget }) => currentTarget.blur()}
  />
  <div class="row-of">
    <button
      class="button square"
      aria-label="Step back"
      title="Step back (←)"
      disabled={step === 0}
      data-repeats
      onclick={move(-1)}
    >
      <StepBack />
    </button>
    <button class="button grow" disabled={step >= last} onclick={togglePlaying}>
      {#if playing}<Pause />Pause{:else}<Play />Play{/if}<kbd>Space</kbd>
    </button>
    <button
      class="button square"
      aria-label="Step forward"
      title="Step forward (→)"
      disabled={step >= last}
      data-repeats
      onclick={move(1)}
    >
      <StepForward />
    </button>
    <button class="button" aria-pressed={game.replayingOnTv} disabled={game.now.unseen} onclick={toggleTv}>
      <Tv />On the TV
    </button>
  </div>
  <p class="small muted">Looking back does not change the game{game.replayingOnTv ? '' : ' or the TV'}.</p>
  <button class="button" disabled={step >= last} onclick={() => game.undoTo(step)}><Undo2 />Undo to here</button>
  <button class="button" onclick={() => app.showGame(() => ask('replay.fork', { step, carries }))}>
    <GitBranch />Start a new game from here
  </button>
  {#if game.now.kind === 'scuffle'}
    <label class="row-of small">
      <input type="checkbox" bind:checked={carries} />Play the new one with the crew’s present Gumption and Heat, and
      let it count
    </label>
  {/if}
  <button class="button main" onclick={back}>Back to now<kbd>Esc</kbd></button>
</section>

<style>
  .line {
    height: 6.5em;
    overflow-y: auto;
    font-size: var(--size-lead);
  }
  input[type='range'] {
    margin: 0;
    accent-color: var(--refuse);
  }
</style>
