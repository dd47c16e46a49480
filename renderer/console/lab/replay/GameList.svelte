<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { OUTCOMES, type GameLine } from '#shared/lab/figures';
  import { outcomeName } from '#shared/lab/verdict';
  import { count } from '#shared/words';
  import { factions } from '../../../ui/factions.svelte';
  import { battles, endingName } from '../words';

  let { games, onpick }: { games: GameLine[]; onpick: (game: GameLine) => void } = $props();

  const PAGE = 8;
  const ORDERS = { 'In order': 0, Shortest: 1, Longest: -1 };

  let outcome = $state('');
  let order = $state(0);
  let number = $state('');
  let page = $state(0);

  const found = $derived(
    games
      .filter((game) => game.outcome.startsWith(outcome) && `${game.index + 1}`.startsWith(number.trim()))
      .sort((a, b) => order * (a.turns - b.turns)),
  );
  const pages = $derived(Math.max(1, Math.ceil(found.length / PAGE)));
</script>

<div class="row-of" oninput={() => (page = 0)}>
  <input class="field" aria-label="Battle number" placeholder="Number" data-autofocus bind:value={number} />
  <select class="field" aria-label="Outcome" bind:value={outcome}>
    <option value="">Any end</option>
    {#each OUTCOMES as each (each)}<option value={each}>{outcomeName(each, factions)}</option>{/each}
  </select>
  <select class="field" aria-label="Order" bind:value={order}>
    {#each Object.entries(ORDERS) as [label, value] (label)}<option {value}>{label}</option>{/each}
  </select>
</div>
<ul style:height="calc({PAGE} * var(--control))">
  {#each found.slice(page * PAGE, (page + 1) * PAGE) as game (game.index)}
    <li>
      <button class="button quiet" onclick={() => onpick(game)}>
        <b>Battle {game.index + 1}</b>
        <span class="{game.outcome}-text">{endingName(game.outcome)}</span>
        <span>{count(game.turns, 'turn')}</span>
        <span>{game.first ? `${factions[game.first].name} first` : ''}</span>
      </button>
    </li>
  {:else}
    <li class="muted">No battle matches. Try another number or ending.</li>
  {/each}
</ul>
<div class="row-of">
  <span class="grow small muted">{battles(found.length)}, page {page + 1} of {pages}</span>
  <button class="button square" aria-label="Previous page" disabled={page === 0} data-repeats onclick={() => page--}>
    <ChevronLeft />
  </button>
  <button class="button square" aria-label="Next page" disabled={page + 1 >= pages} data-repeats onclick={() => page++}>
    <ChevronRight />
  </button>
</div>

<style>
  li .button {
    display: grid;
    width: 100%;
    grid-template-columns: 4fr 3fr 3fr 3fr;
    text-align: left;
  }
  b {
    color: var(--text);
  }
</style>
