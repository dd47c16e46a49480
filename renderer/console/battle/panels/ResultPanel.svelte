<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { does } from '#shared/battle/factions';
  import type { Battle } from '#shared/battle/model';
  import { describeResult } from '#shared/battle/result';
  import { SIDES } from '#shared/battle/terms';
  import { capitalise } from '#shared/words';
  import { factions } from '../../../ui/factions.svelte';
  import ProgressBadge from '../../../ui/ProgressBadge.svelte';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import AfterBattle from '../../armies/AfterBattle.svelte';
  import AfterGame from '../../plan/AfterGame.svelte';
  import { app } from '../../shell/app.svelte';
  import type { BattleGame } from '../battle-game';

  let { game, result }: { game: BattleGame; result: NonNullable<Battle['result']> } = $props();

  const { outcome } = $derived(result);
  const { battle, progress } = $derived(game.now.view);
  const player = $derived(outcome === 'draw' ? '' : battle.players[outcome]);
</script>

<section class="card stack" data-testid="result">
  <h3 class="{outcome}-text"><Trophy />{outcome === 'draw' ? 'A draw' : does(factions[outcome], 'wins')}</h3>
  {#if player}<p class="display">Well fought, {player}</p>{/if}
  <p class="muted">{capitalise(describeResult(result, factions))}.</p>
  <div class="stack tally">
    <h4 class="caption">On turn {battle.turn}</h4>
    {#each SIDES as side (side)}
      <p class="row-of">
        <SideBadge {side} /><span class="grow">{progress[side].detail}</span><ProgressBadge progress={progress[side]} />
      </p>
    {/each}
  </div>
  <AfterBattle battle={game.now} onsettled={() => game.withdrawNotice()}>
    {#snippet children(reviewFirst)}
      <AfterGame game={game.now} second={reviewFirst}>
        {#snippet children(confirmFirst)}
          <button class={['button', { main: !reviewFirst && !confirmFirst }]} onclick={() => app.showHome()}>
            Back to the campaign
          </button>
        {/snippet}
      </AfterGame>
    {/snippet}
  </AfterBattle>
  {#if battle.options.doubleBlind}
    <button class="button" onclick={() => game.look(0, 1)}>Replay what each side believed</button>
  {/if}
  <button
    class="button"
    title="Sets this result aside. The battle is judged again when the score changes."
    onclick={() => game.submit({ do: 'set-result', outcome: null })}
  >
    Reopen the battle
  </button>
</section>

<style>
  section {
    gap: var(--space-3);
    padding: var(--space-4);
    text-align: center;
  }
  .tally {
    padding-block: var(--space-3);
    border-block: 1px solid var(--line);
    text-align: left;
  }
  h3 {
    font: 2em / 1.2 var(--font-display);
  }
  h3 :global(svg) {
    margin: auto;
  }
</style>
