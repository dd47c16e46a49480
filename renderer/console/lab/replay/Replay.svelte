<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { onMount } from 'svelte';
  import { SIDES } from '#shared/battle/terms';
  import type { BattleView } from '#shared/battle/views';
  import { clamp } from '#shared/clamp';
  import type { LogLine } from '#shared/game/views';
  import type { GameLine } from '#shared/lab/figures';
  import { messageOf } from '#shared/result';
  import { count } from '#shared/words';
  import { factions } from '../../../ui/factions.svelte';
  import Board from '../../../board/Board.svelte';
  import FigureRow from '../../../ui/FigureRow.svelte';
  import { ask, latestOnly } from '../../shell/client';
  import Dialog from '../../shell/Dialog.svelte';
  import { actionOf } from '../../shell/keyboard';
  import { endingName } from '../words';
  import ReplayLog from './ReplayLog.svelte';

  let { game, variant, about, onclose }: { game: GameLine; variant: number; about: string; onclose: () => void } =
    $props();

  const PACE_MS = 700;

  let lines = $state.raw<LogLine[]>([]);
  let view = $state.raw<BattleView | null>(null);
  let failure = $state<string | null>(null);
  /** How many of the lines have been played. */
  let played = $state(0);
  let playing = $state(false);

  const title = $derived(`Battle ${game.index + 1}: ${endingName(game.outcome)} in ${count(game.turns, 'turn')}`);
  const fail = (error: unknown) => void (failure = messageOf(error));
  let isClosed = false;
  const look = latestOnly(async (step: number) => {
    if (!isClosed) await ask('lab.look', { step }).then((seen) => (view = seen), fail);
  });

  function seek(to: number): void {
    played = clamp(to, 0, lines.length);
    if (lines.length > 0) look(lines[played - 1]?.step ?? 0);
  }

  const keys = {
    arrowleft: () => seek(played - 1),
    arrowright: () => seek(played + 1),
    home: () => seek(0),
    end: () => seek(lines.length),
    space: () => (playing = !playing),
  };

  /** Here, since over a dialog the console's layers leave the arrows to the browser. */
  function onkeydown(event: KeyboardEvent): void {
    const act = actionOf(event, keys);
    if (!act || (event.target as Element).matches(event.key === ' ' ? 'button' : 'input, select')) return;
    event.preventDefault();
    if (!event.repeat || event.key !== ' ') act();
  }

  onMount(() => {
    ask('lab.replay', { variant, index: game.index }).then((log) => {
      lines = log ?? [];
      seek(0);
    }, fail);
    return () => {
      isClosed = true;
      void ask('lab.close-replay', {});
    };
  });

  $effect(() => {
    if (played >= lines.length) playing = false;
    const timer = playing ? setTimeout(keys.arrowright, PACE_MS) : undefined;
    return () => clearTimeout(timer);
  });
</script>

<svelte:document {onkeydown} />

<Dialog label={title} {title} subtitle={about} {failure} {onclose}>
  {#if view}
    {const { figures } = $derived(view.scene)}
    <div class="replay">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a list that scrolls must be reachable by keyboard) -->
      <section class="scrolls" aria-label="Forces" tabindex="0">
        {#each SIDES as side (side)}
          <h3 class="display {side}-text">{factions[side].name}</h3>
          {#each figures.filter((figure) => figure.side === side) as figure (figure.id)}<FigureRow {figure} />{/each}
        {/each}
      </section>
      <Board scene={view.scene} action={view.action} />
      <section class="stack" aria-label="Replay">
        <ReplayLog {lines} {played} onseek={seek} />
        <input
          type="range"
          aria-label="Step"
          max={lines.length}
          value={played}
          oninput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
        <div class="row-of">
          <button
            class="button tall"
            aria-label="Step back"
            disabled={played === 0}
            data-repeats
            onclick={keys.arrowleft}
          >
            <StepBack />
          </button>
          <button class="button main grow" disabled={played >= lines.length} onclick={keys.space}>
            {#if playing}<Pause />Pause{:else}<Play />Play{/if}<kbd>Space</kbd>
          </button>
          <button
            class="button tall"
            aria-label="Step forward"
            disabled={played >= lines.length}
            data-repeats
            onclick={keys.arrowright}
          >
            <StepForward />
          </button>
        </div>
        <p class="small muted">A simulated battle. It is not kept, and the TV does not show it.</p>
      </section>
    </div>
  {:else if !failure}
    <p class="waiting muted" role="status">Playing it again from its seed… With a strong player this takes a while.</p>
  {/if}
</Dialog>

<style>
  .replay {
    --row-height: 2.9em;
    display: grid;
    min-height: 0;
    flex: 1;
    gap: var(--space-3);
    grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 5fr) minmax(0, 3fr);
  }
  h3 {
    margin: var(--space-2) 0 var(--space-1);
    border-bottom: 2px solid;
  }
  input {
    margin: 0;
    accent-color: var(--go);
  }
  .waiting {
    margin: auto;
    font-size: var(--size-lead);
  }
</style>
