<script lang="ts">
  import List from '@lucide/svelte/icons/list';
  import Play from '@lucide/svelte/icons/play';
  import type { Outcome } from '#shared/battle/model';
  import { OUTCOMES, type Figures, type GameLine } from '#shared/lab/figures';
  import { beside, type Anchor } from '../../shell/anchor';
  import { ask } from '../../shell/client';
  import Popover from '../../shell/Popover.svelte';
  import { endingName } from '../words';
  import GameList from './GameList.svelte';

  let { figures, variant, onpick }: { figures: Figures; variant: number; onpick: (game: GameLine) => void } = $props();

  let listed = $state.raw<{ at: Anchor; games: GameLine[] } | null>(null);

  /** The one of middling length, as the most typical. */
  async function watch(outcome: Outcome): Promise<void> {
    const games = (await ask('lab.games', { variant })).filter((game) => game.outcome === outcome);
    const typical = games.sort((a, b) => a.turns - b.turns)[games.length >> 1];
    if (typical) onpick(typical);
  }

  async function list(at: Anchor): Promise<void> {
    listed = { at, games: await ask('lab.games', { variant }) };
  }

  function pick(game: GameLine): void {
    listed = null;
    onpick(game);
  }
</script>

<h3 class="caption">Watch one</h3>
{#each OUTCOMES as outcome (outcome)}
  <button class="button" disabled={figures[outcome] === 0} onclick={() => watch(outcome)}>
    <Play /><span class="one-line" title={endingName(outcome)}>{endingName(outcome)}</span>
  </button>
{/each}
<button class="button" aria-haspopup="dialog" disabled={figures.games === 0} onclick={(event) => list(beside(event))}>
  <List />Any battle
</button>
{#if listed}
  <Popover at={listed.at} label="Simulated battles" onclose={() => (listed = null)}>
    <GameList games={listed.games} onpick={pick} />
  </Popover>
{/if}
