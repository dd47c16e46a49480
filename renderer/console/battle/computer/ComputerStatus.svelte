<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { factions } from '../../../ui/factions.svelte';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import type { BattleGame } from '../battle-game';
  import type { ComputerPlayer } from './computer-player.svelte';

  let { game, computer }: { game: BattleGame; computer: ComputerPlayer } = $props();

  const { battle, reason } = $derived(game.now.view);
  const { plan, paused, isThinking, hasTheTurn, awaitsMiniatures } = $derived(computer);
  const why = $derived(reason && `Why ${factions[reason.side].name} acted: ${reason.why}.`);
  const side = $derived(plan?.side ?? battle.side);
  const stopped = $derived(plan !== null && (paused || awaitsMiniatures));
  const doing = $derived.by(() => {
    if (isThinking) return 'is thinking…';
    if (!plan && !game.openAsk) return 'could not decide: act for it';
    if (!plan) return game.openAsk?.kind === 'card' ? 'waits for its card' : 'waits for its dice';
    if (paused) return 'is paused';
    return awaitsMiniatures ? 'waits for the miniatures' : 'is playing';
  });

  onKey(
    'screen',
    keyMap(() => ({
      enter: plan !== null && !game.objection && (() => computer.goOn()),
      escape: plan !== null && !stopped && (() => computer.pause()),
    })),
  );
</script>

{#if hasTheTurn || plan}
  <section class="card stack" data-testid="computer">
    <div class="row-of">
      <span class="{side}-text"><Bot /></span>
      <p class="grow"><b class="{side}-text">{factions[side].whose} computer</b> {doing}</p>
      {#if stopped}
        <button class="button offer" onclick={() => computer.goOn()}><Play />Go on<kbd>Enter</kbd></button>
      {:else if plan ?? isThinking}
        <button class="button" onclick={() => computer.pause()}><Pause />Pause<kbd>Esc</kbd></button>
      {/if}
    </div>
    {#if reason}<p class="muted">{why}</p>{/if}
  </section>
{:else if reason && !battle.result}
  <p class="card row-of muted" data-testid="computer"><Bot /><span class="grow">{why}</span></p>
{/if}

<style>
  .card {
    flex: none;
  }
  div {
    min-height: var(--control);
  }
  span {
    display: flex;
  }
</style>
