<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import type { Side } from '#shared/battle/terms';
  import { capitalise } from '#shared/words';
  import { factions } from '../../ui/factions.svelte';
  import ProgressBadge from '../../ui/ProgressBadge.svelte';
  import SideBadge from '../../ui/SideBadge.svelte';
  import IdentityEditor from '../editing/IdentityEditor.svelte';
  import SideRosterChoice from '../editing/SideRosterChoice.svelte';
  import { under, type Anchor } from '../shell/anchor';
  import InlineText from '../shell/InlineText.svelte';
  import type { BattleGame } from './battle-game';

  let { game, side }: { game: BattleGame; side: Side } = $props();

  let editor = $state.raw<Anchor | null>(null);
  const { progress, battle } = $derived(game.shown.view);
  const { name, named, emblem } = $derived(factions[side]);
  const level = $derived(game.now.computer?.levels[side]);
</script>

<header class={['row-of', `${side}-text`, { named }]}>
  <h2 class="display">
    <button
      class="row-of"
      title="{name}: name, colours and roster"
      aria-haspopup="dialog"
      disabled={game.past !== null}
      onclick={(event) => (editor = under(event))}
    >
      {#if emblem}<span aria-hidden="true"><SideBadge {side} /></span>{/if}<span class="one-line">{name}</span>
    </button>
  </h2>
  {#if level}<Bot role="img" aria-label="The computer plays {factions[side].name}" />{/if}
  <span class="grow muted">
    <InlineText
      label="{factions[side].whose} player"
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
{#if editor}
  <IdentityEditor
    {side}
    identity={battle.rules.sides[side].identity}
    at={editor}
    onchange={(identity) => game.submit({ do: 'set-identity', side, identity })}
    onclose={() => (editor = null)}
  >
    <SideRosterChoice
      own={battle.sideRosters?.[side]}
      onchange={(roster) => game.submit({ do: 'set-roster', side, roster })}
    />
  </IdentityEditor>
{/if}

<style>
  header {
    height: 2.9em;
    flex: none;
    gap: var(--space-1);
    margin-bottom: 0.2em;
    padding: 0.3em 0.4em 0;
    border-bottom: 2px solid;
  }
  .named {
    flex-wrap: wrap;
    align-content: end;
    row-gap: 0;
    padding-top: 0;
    line-height: 1.1;
  }
  .named h2 {
    width: 100%;
    font-size: 1.15em;
    line-height: 1.15;
  }
  button {
    --badge-size: 1.15em;
    gap: 0.3em;
    border-radius: var(--radius-chip);
    color: inherit;
    font: inherit;
    max-width: 100%;
  }
  button:disabled {
    opacity: 1;
  }
  button:enabled:hover {
    background: var(--raised);
  }
  [aria-hidden] {
    display: flex;
  }
  .progress {
    display: flex;
    flex: none;
    align-items: last baseline;
    gap: 0.3em;
    color: var(--text);
  }
</style>
