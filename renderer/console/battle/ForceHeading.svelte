<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import { SIDE_NAMES, type Side } from '#shared/battle/terms';
  import { capitalise } from '#shared/words';
  import ProgressBadge from '../../ui/ProgressBadge.svelte';
  import InlineText from '../shell/InlineText.svelte';
  import type { BattleGame } from './battle-game';

  let { game, side }: { game: BattleGame; side: Side } = $props();

  const { progress, battle } = $derived(game.shown.view);
  const level = $derived(game.now.computer?.levels[side]);
</script>

<header class="row-of {side}-text">
  <h2 class="display">{SIDE_NAMES[side]}</h2>
  {#if level}<Bot role="img" aria-label="The computer plays {SIDE_NAMES[side]}" />{/if}
  <span class="grow muted">
    <InlineText
      label="{SIDE_NAMES[side]}’s player"
      placeholder={level ? capitalise(level) : 'Player'}
      value={battle.players[side]}
      onchange={(name) => game.submit({ do: 'name-player', side, name })}
    />
  </span>
  <span class="progress" title={progress[side].detail}>
    <ProgressBadge progress={progress[side]} />
    <span class="small muted">{progress[side].possible ? 'to win' : 'can’t win'}</span>
  </span>
</header>

<style>
  header {
    height: 2.9em;
    flex: none;
    gap: var(--space-1);
    margin-bottom: 0.2em;
    padding: 0.3em 0.4em 0;
    border-bottom: 2px solid;
  }
  .progress {
    display: flex;
    flex: none;
    align-items: last baseline;
    gap: 0.3em;
    color: var(--text);
  }
</style>
