<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Ruler from '@lucide/svelte/icons/ruler';
  import type { Side } from '#shared/battle/terms';
  import { factions } from '../../../ui/factions.svelte';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import type { BattleGame } from '../battle-game';

  let { game }: { game: BattleGame } = $props();

  const HOLDERS: (Side | null)[] = ['red', null, 'blue'];
  const { objectives, setUp } = $derived(game.shown.view);
</script>

<div class="grow objectives">
  {#each setUp ? [] : objectives as { id, name, holder } (id)}
    <div class="row-of" role="group" aria-label="Who holds {name}">
      <Flag /><b class="one-line" dir="auto">{name}</b><span class="muted">held by</span>
      <div class="segments">
        {#each HOLDERS as side (side)}
          <button
            class="button"
            aria-label={side ? factions[side].name : 'Nobody'}
            aria-pressed={holder === side}
            disabled={game.past !== null}
            onclick={() => holder !== side && game.submit({ do: 'set-holder', piece: id, side })}
          >
            {#if side}<SideBadge {side} />{factions[side].name}{:else}Nobody{/if}
          </button>
        {/each}
      </div>
    </div>
  {:else}
    <p class="row-of muted">
      <Ruler />{setUp
        ? 'Pick the forces here, and deploy them on your own table.'
        : 'The players measure and judge sight on their own table.'}
    </p>
  {/each}
</div>

<style>
  .objectives {
    --badge-size: 1.1em;
    display: flex;
    max-height: calc(2 * var(--control) + var(--space-1));
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-5);
    overflow-y: auto;
  }
  b {
    max-width: 10em;
  }
</style>
