<script lang="ts">
  import { enemyOf, SIDES, type Side } from '#shared/battle/terms';
  import { AS_PUBLIC, AS_REFEREE } from '#shared/game/viewer';
  import { factions } from '../../ui/factions.svelte';
  import { privacy } from '../secrets/privacy.svelte';
  import { keyLabel } from '../shell/keyboard';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import { tv } from '../tv/tv.svelte';
  import type { BattleGame } from './battle-game';

  let { game }: { game: BattleGame } = $props();

  const CURTAIN_KEY = 'F8';

  const takesTurns = $derived(tv.state?.takesTurns ?? false);
  const next = $derived(SIDES.find((side) => side === tv.state?.curtain));
  const looking = $derived(SIDES.find((side) => side === tv.state?.privateTo));
  const isPlayed = (side: Side): boolean => !game.now.computer?.levels[side];
  const lift = (liftFor: Side | null) => void tv.liftCurtain(liftFor);

  onKey(
    'screen',
    keyMap(() => ({ f8: (next ?? looking) !== undefined && (() => lift(next ?? null)) })),
  );
  // On leaving, a side's view becomes the public's and not the referee's, since that player may still be at the console.
  $effect(() => () => {
    if (privacy.side) privacy.viewAs(AS_PUBLIC);
  });
</script>

<section class="row-of small" aria-label="Double-blind">
  <span class="caption">You see</span>
  <div class="segments" role="group" aria-label="You see">
    <button class="button" aria-pressed={!privacy.on} onclick={() => privacy.viewAs(AS_REFEREE)}>All</button>
    {#each SIDES as side (side)}
      <button
        class="button"
        title="Look through {factions[side].whose} eyes"
        aria-pressed={privacy.side === side}
        disabled={game.now.unseen}
        onclick={() => privacy.viewAs({ is: 'side', side })}
      >
        <span class="one-line">{factions[side].tag}</span>
      </button>
    {/each}
  </div>
  <span class="caption">TV</span>
  <div class="segments" role="group" aria-label="The TV shows">
    <button
      class="button"
      title="Only what both sides know"
      aria-pressed={!takesTurns}
      onclick={() => tv.takeTurns(false)}
    >
      Public
    </button>
    <button
      class="button"
      title="Each side’s own view, with a curtain between turns"
      aria-pressed={takesTurns}
      onclick={() => tv.takeTurns(true)}
    >
      In turn
    </button>
  </div>
  <div class="row-of curtain">
    {#if next}
      {#if isPlayed(enemyOf(next))}
        <button class="button quiet" onclick={() => lift(enemyOf(next))}>
          <span class="one-line">Show {factions[enemyOf(next)].tag}</span>
        </button>
      {/if}
      <button class="button lift" data-testid="lift" aria-keyshortcuts={CURTAIN_KEY} onclick={() => lift(next)}>
        <span class="one-line">Lift for {factions[next].tag}</span><kbd>{keyLabel(CURTAIN_KEY)}</kbd>
      </button>
    {:else if looking}
      <button class="button" aria-keyshortcuts={CURTAIN_KEY} onclick={() => lift(null)}>
        <span class="one-line">Curtain on {factions[looking].tag}</span><kbd>{keyLabel(CURTAIN_KEY)}</kbd>
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    --control: 26px;
    flex: none;
    flex-wrap: wrap;
    padding: 4px var(--space-2) 0;
  }
  .segments,
  .segments .button {
    flex: none;
  }
  .button {
    height: var(--control);
    padding-inline: 0.6em;
  }
  .one-line {
    max-width: 10em;
  }
  .curtain {
    margin-left: auto;
  }
  .lift {
    background: var(--go);
    color: var(--ink);
  }
</style>
