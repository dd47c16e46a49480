<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import type { HeroOrder, HeroTurn, HeroView } from '#shared/scuffle/hero-view';
  import { RESPONSE_MEANINGS, RESPONSE_NAMES } from '#shared/scuffle/terms';
  import { capitalise, percent, signed } from '#shared/words';
  import type { Seat } from '../seat.svelte';
  import Rolled from './Rolled.svelte';

  let { seat, turn }: { seat: Seat<HeroView, HeroOrder>; turn: HeroTurn } = $props();

  const { dice } = $derived(seat.view);
  const isRolled = $derived(dice.some(({ face }) => face !== null));
  const responses = $derived([...new Set([...turn.responses, ...(turn.response ? [turn.response] : [])])]);

  const askFor = (name: string) => seat.waiting.find(({ order }) => order.do === 'use' && order.name === name);

  function use(name: string): void {
    if (!askFor(name)) void seat.order({ do: 'use', name });
  }
</script>

{#if isRolled}
  <Rolled {dice} result={turn.result} lines={turn.result && !turn.offer ? ['Waiting for the referee’s word.'] : []} />
{:else if turn.response !== 'check'}
  <div class="card stack" role="group" aria-labelledby="responses">
    <b id="responses">What do you do?</b>
    <div class="wrapping">
      {#each responses as response (response)}
        <button
          class="button"
          aria-pressed={response === turn.response}
          onclick={() => response !== turn.response && seat.order({ do: 'respond', response })}
        >
          {RESPONSE_NAMES[response]}
        </button>
      {/each}
    </div>
    <p class="small muted">{turn.response ? RESPONSE_MEANINGS[turn.response] : 'Choose, then roll'}.</p>
  </div>
{/if}
{#if turn.offer}
  <div class="card stack" role="group" aria-labelledby="offer">
    <b id="offer">Choose your {capitalise(turn.result?.twist ?? '')}</b>
    {#each [0, 1] as const as offered (offered)}
      <button class="button offered" onclick={() => seat.order({ do: 'choose', offered })}>
        <bdi>{turn.offer[offered] || `Number ${offered + 1}`}</bdi>
      </button>
    {/each}
  </div>
{/if}
{#if turn.edges.length > 0}
  <div class="card stack" role="group" aria-labelledby="edges">
    <b id="edges">Ask to use</b>
    <div class="wrapping">
      {#each turn.edges as { name, granted } (name)}
        <button class="button" aria-pressed={granted} onclick={() => granted || use(name)}>
          {#if askFor(name)}<Hourglass />{/if}<bdi>{name}</bdi>
        </button>
      {/each}
    </div>
  </div>
{/if}
<div class="card" data-testid="needed">
  <p class="row-of">
    <span class="display grow">{capitalise(turn.difficulty)}: {turn.needed} or more</span>
    <b>{percent(turn.chance)}</b>
  </p>
  {#if turn.modifier !== 0}<p class="muted">With {signed(turn.modifier)} on the d20.</p>{/if}
  {#if turn.risk && !turn.result}<p class="muted">{turn.risk}</p>{/if}
</div>

<style>
  .card.stack {
    gap: 6px;
    padding-block: 10px;
  }
  .offered {
    justify-content: start;
    padding-block: 0.6em;
    box-shadow: inset 0 0 0 1.5px var(--go);
    font-weight: 600;
    line-height: 1.25;
    text-align: start;
  }
  @media (max-height: 400px) {
    .card,
    .card.stack {
      gap: 2px;
      padding-block: 6px;
    }
  }
</style>
