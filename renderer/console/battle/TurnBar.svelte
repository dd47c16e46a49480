<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { whichAction } from '#shared/battle/house-rules';
  import { factions } from '../../ui/factions.svelte';
  import { under, type Anchor } from '../shell/anchor';
  import type { BattleGame } from './battle-game';
  import { PHASE_NAMES, TURN_PHASES } from '../../ui/phases';
  import TurnEditor from './referee/TurnEditor.svelte';

  let { game }: { game: BattleGame } = $props();

  let editor = $state<Anchor | null>(null);
  const { side, turn, phase, acted, result, rules, options } = $derived(game.shown.view.battle);
  const limit = $derived(rules.turnLimit ? ` of ${rules.turnLimit}` : '');
  const playing = $derived(turn > 0 && !result);
  const which = $derived(phase === 'action' ? whichAction(options, acted) : null);
  const reached = $derived(TURN_PHASES.findIndex((each) => each === phase));
</script>

<button
  class="turn row-of"
  data-side={playing ? side : null}
  data-testid="turn"
  title="Set the side to act, the phase, the result or the options"
  aria-haspopup="dialog"
  disabled={game.past !== null}
  onclick={(event) => (editor = under(event))}
>
  {#if playing}<span class="one-line name">{factions[side].tag}</span> · Turn {turn}{limit}{:else}{result
      ? 'Battle over'
      : PHASE_NAMES[phase]}{/if}<ChevronDown />
</button>
{#if playing}
  <ol class={['row-of', { limit: limit || which }]} aria-label="Phases">
    {#each TURN_PHASES as each, index (each)}
      <li class="row-of">
        {#if index > 0}<ChevronRight />{/if}
        <span class="phase row-of" aria-current={index === reached ? 'step' : undefined}>
          <span hidden={index >= reached}><Check /></span>{(each === phase && which) || PHASE_NAMES[each]}
        </span>
      </li>
    {/each}
  </ol>
{/if}
{#if editor}<TurnEditor {game} at={editor} onclose={() => (editor = null)} />{/if}

<style>
  .turn {
    height: calc(var(--control) + 4px);
    flex: none;
    gap: 0.2em;
    padding: 0 0.4em 0 0.7em;
    border-radius: var(--radius-control);
    background: var(--raised);
    font: 1.4em var(--font-display);
  }
  .name {
    max-width: 8em;
  }
  .turn:disabled {
    opacity: 1;
  }
  [data-side='red'] {
    background: var(--red-fill);
    color: var(--paper);
  }
  [data-side='blue'] {
    background: var(--blue-fill);
    color: var(--ink);
  }
  ol,
  li {
    gap: 2px;
    color: var(--text-2);
  }
  .phase {
    height: var(--control);
    gap: 0.3em;
    padding: 0 0.55em;
    border-radius: var(--radius-control);
    font-weight: 600;
    white-space: nowrap;
  }
  [aria-current] {
    background: var(--go-wash);
    box-shadow: inset 0 0 0 1.5px var(--go);
    color: var(--go);
  }
  /* Where the top bar is short of room, only the current phase is named. */
  @container (max-width: 32em) {
    li:not(:has([aria-current])),
    li > :global(svg) {
      display: none;
    }
  }
  @container (max-width: 35em) {
    .limit li:not(:has([aria-current])),
    .limit li > :global(svg) {
      display: none;
    }
  }
</style>
