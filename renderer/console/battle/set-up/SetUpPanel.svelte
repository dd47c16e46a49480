<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { SIDE_NAMES, SIDES, type Side } from '#shared/battle/terms';
  import type { BattleView } from '#shared/battle/views';
  import Objection from '../../game/Objection.svelte';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import type { BattleGame } from '../battle-game';
  import MovePanel from '../panels/MovePanel.svelte';
  import ToolHint from '../panels/ToolHint.svelte';
  import type { Toolbox } from '../tools/toolbox.svelte';
  import Roster from './Roster.svelte';

  let { game, tools, setUp }: { game: BattleGame; tools: Toolbox; setUp: NonNullable<BattleView['setUp']> } = $props();

  let side = $state<Side>('red');
  const { view } = $derived(game.now);
  const { firstTurn } = $derived(view.battle.scenario);
  const isComplete = (army: Side) => setUp[army].limits.every(({ met }) => met);
  const begin = () => game.submit({ do: 'begin' });

  onKey(
    'shell',
    keyMap(() => ({ enter: begin })),
  );
</script>

<div class="segments" role="group" aria-label="Whose force">
  {#each SIDES as army (army)}
    <button class="button" aria-pressed={army === side} onclick={() => (side = army)}>
      {#if isComplete(army)}<Check />{/if}{SIDE_NAMES[army]}’s force
    </button>
  {/each}
</div>
<ul class="limits small" data-testid="limits">
  {#each setUp[side].limits as { text, met } (text)}
    <li class={met ? 'muted' : 'refuse-text'}>{text}</li>
  {/each}
</ul>
<ToolHint {tools} />
{#if tools.move.lifted}
  <div class="stack scrolls grow"><MovePanel {view} tool={tools.move} /></div>
{:else}
  <p class="small muted">Click a troop or drag it in. Right-click a unit to remove it.</p>
  <Roster
    roster={view.battle.roster}
    {side}
    barred={setUp[side].barred}
    onadd={(profile) => game.submit({ do: 'add-unit', side, profile })}
    described={!game.objection}
  />
  <!-- Under the list, so that the troop that was clicked stays under the pointer. -->
  <Objection {game} />
{/if}
<div class="row-of">
  <button class="button tall" onclick={() => game.submit({ do: 'take-ready-force', side })}>Ready-made army</button>
  <button class="button grow {SIDES.every(isComplete) ? 'main' : 'tall'}" onclick={begin}>
    {firstTurn === 'dice-off' ? 'To the dice-off' : 'Begin'}<kbd>Enter</kbd>
  </button>
</div>

<style>
  .limits {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 2px var(--space-2);
    font-weight: 600;
  }
</style>
