<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Battle } from '#shared/battle/model';
  import { SIDE_NAMES } from '#shared/battle/terms';
  import { capitalise } from '#shared/words';
  import { app } from '../../shell/app.svelte';
  import type { BattleGame } from '../battle-game';

  let { game, result }: { game: BattleGame; result: NonNullable<Battle['result']> } = $props();

  const { outcome, reason } = $derived(result);
  const player = $derived(outcome === 'draw' ? '' : game.now.view.battle.players[outcome]);
</script>

<section class="card stack" data-testid="result">
  <h3 class="{outcome}-text"><Trophy />{outcome === 'draw' ? 'A draw' : `${SIDE_NAMES[outcome]} wins`}</h3>
  {#if player}<p class="display">Well fought, {player}</p>{/if}
  <p class="muted">{capitalise(reason)}.</p>
  <button class="button main" onclick={() => app.showHome()}>Back to the campaign</button>
  <button
    class="button"
    title="Sets the result aside. Only you can then end the battle."
    onclick={() => game.submit({ do: 'set-result', outcome: null })}
  >
    Play on
  </button>
</section>

<style>
  section {
    gap: var(--space-3);
    padding: var(--space-5) var(--space-4) var(--space-4);
    text-align: center;
  }
  h3 {
    font: 3em / 1.2 var(--font-display);
  }
  h3 :global(svg) {
    margin: auto;
  }
</style>
