<script lang="ts">
  import { does } from '#shared/battle/factions';
  import { enemyOf } from '#shared/battle/terms';
  import { factions } from '../../../ui/factions.svelte';
  import { ownIn } from '../draft';
  import type { SidePlay } from '../side-play.svelte';
  import DrawnCard from './DrawnCard.svelte';
  import News from './News.svelte';
  import Panel from './Panel.svelte';
  import UnitButtons from './UnitButtons.svelte';

  let { play }: { play: SidePlay } = $props();

  const { view } = $derived(play);
  const { own, mayAct, shown } = $derived(view);
  const { result, card, phase, side, turn, acted } = $derived(shown);
  const force = $derived(ownIn(view));
  const hint = $derived.by(() => {
    if (mayAct) return `${acted ? 'Another action' : 'Your action'}: tap a unit to move or attack with it.`;
    if (turn === 0) return `Waiting for ${factions[enemyOf(own)].whose} die.`;
    return side === own ? 'Waiting for the referee.' : 'While you wait, tap a unit to try an order out.';
  });
</script>

{#snippet plainOrders()}
  <button class="button grow" onclick={() => play.take({ is: 'plain', command: { do: 'pass' } })}>Pass…</button>
  {#if force.some(({ yellow }) => yellow)}
    <button class="button grow" onclick={() => play.take({ is: 'plain', command: { do: 'clear-yellow' } })}>
      Clear yellow…
    </button>
  {/if}
{/snippet}

<Panel actions={mayAct ? plainOrders : undefined}>
  {#if result}
    {const { outcome, reason } = $derived(result)}
    <div class="card result" data-testid="result">
      <h2 style:color={outcome === 'draw' ? null : `var(--${outcome}-text)`}>
        {outcome === 'draw' ? 'A draw' : outcome === own ? 'Victory!' : does(factions[outcome], 'wins')}
      </h2>
      <p>{reason}</p>
    </div>
    <News {view} />
  {:else}
    {#if mayAct && card && phase === 'action' && !acted}<DrawnCard {card} />{:else}<News {view} />{/if}
    <p class="hint" data-testid="hint">{hint}</p>
    {#if !shown.tape}<UnitButtons label="Units" figures={force} onpick={(figure) => play.pick(figure)} />{/if}
  {/if}
</Panel>

<style>
  .button {
    flex: auto;
  }
  .result {
    text-align: center;
  }
  h2 {
    font: 40px / 1.1 var(--font-display);
  }
  .hint {
    padding-inline: 2px;
    font-weight: 600;
  }
</style>
