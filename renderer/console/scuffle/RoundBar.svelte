<script lang="ts">
  import { OUTLOOK_NAMES, OUTLOOKS } from '#shared/scuffle/terms';
  import { onKey } from '../shell/keys.svelte';
  import { OUTLOOK_KEYS } from './outlooks';
  import type { ScuffleGame } from './scuffle-game';

  let { game }: { game: ScuffleGame } = $props();

  const { mode, round, outlook, inRound, ending } = $derived(game.shown.view.scuffle);
  const command = $derived(game.past ? undefined : game.now.play.pending?.command);
  const current = $derived(command?.do === 'round' ? command.outlook : inRound ? outlook : null);
  const playing = $derived(mode === 'scuffle' && ending === null);

  onKey('game', (key) => {
    const chosen = OUTLOOKS.find((each) => OUTLOOK_KEYS[each] === key.toUpperCase());
    if (!chosen || !playing || game.past) return false;
    void game.submit({ do: 'round', outlook: chosen });
    return true;
  });
</script>

<h1 class="display" data-testid="round">
  {#if playing}Round {inRound && command?.do !== 'round' ? round : round + 1}{:else if mode === 'scene'}{ending === null
      ? 'A scene'
      : 'Scene over'}{:else if ending !== null}Scuffle over{:else}One roll, with Heat{/if}
</h1>
{#if playing}
  <span class="muted asks">How’s It Lookin’?</span>
  <div class="segments" role="group" aria-label="Outlook">
    {#each OUTLOOKS as each (each)}
      <button
        class="button"
        aria-pressed={each === current}
        disabled={game.past !== null}
        onclick={() => game.submit({ do: 'round', outlook: each })}
      >
        {OUTLOOK_NAMES[each]}
      </button>
    {/each}
  </div>
{/if}

<style>
  h1,
  .asks {
    margin-right: var(--space-1);
    white-space: nowrap;
  }
  @container (max-width: 36em) {
    .asks {
      display: none;
    }
  }
</style>
