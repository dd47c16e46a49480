<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { does, verbFor } from '#shared/battle/factions';
  import { majorPieces } from '#shared/battle/terrain/kinds';
  import { nextPlacing, PIECES_TO_PLACE, placerOf } from '#shared/battle/terrain/placing';
  import { factions } from '../../../ui/factions.svelte';
  import type { BattleGame } from '../battle-game';

  let { game }: { game: BattleGame } = $props();

  const { battle } = $derived(game.now.view);
  const { placing } = $derived(battle);
  const placed = $derived(majorPieces(battle.table).length);
  const next = $derived(nextPlacing(battle));

  function agree(pieces: 3 | 5 | null): void {
    if (pieces !== (placing ?? null)) void game.submit({ do: 'set-placing', pieces });
  }
</script>

{#if placing !== undefined || placed === 0}
  <section class="card stack" data-testid="placing">
    <h2 class="display" aria-live="polite">
      {#if next}
        <span class="{next.side}-text">{factions[next.side].name}</span>
        {verbFor(factions[next.side], 'places')} piece {next.piece} of {next.of}
      {:else}
        {placing === undefined ? 'Let the players place it?' : 'The terrain is placed'}
      {/if}
    </h2>
    {#if placing === undefined}
      <p class="muted">
        As in Breakthrough!: agree on 3 or 5 major pieces. {does(factions.red, 'places')} the majority, and {factions
          .blue.name} the rest.
      </p>
    {:else}
      <ol class="tokens">
        {#each { length: placing }, index (index)}
          {const side = $derived(placerOf(index, placing))}
          <li class={['token grow', `${side}-text`, { due: index === placed }]}>
            {#if index < placed}<Check aria-label="Placed by" />{/if}{factions[side].name}
          </li>
        {/each}
      </ol>
      {#if next}<p class="small muted">
          Use a mix of towns, hills and rough ground. Roads and walls do not count.
        </p>{/if}
    {/if}
    <div class="segments" role="group" aria-label="Pieces for the players to place">
      {#each PIECES_TO_PLACE as pieces (pieces)}
        <button
          class="button"
          aria-pressed={placing === pieces}
          disabled={placed > pieces && placing !== pieces}
          onclick={() => agree(pieces)}
        >
          {pieces} pieces
        </button>
      {/each}
      <button class="button" aria-pressed={placing === undefined} onclick={() => agree(null)}>Freely</button>
    </div>
  </section>
{/if}

<style>
  li {
    justify-content: center;
  }
  .due {
    box-shadow: inset 0 0 0 2px;
  }
</style>
