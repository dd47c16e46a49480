<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Trees from '@lucide/svelte/icons/trees';
  import { does, forceLabel } from '#shared/battle/factions';
  import { rosterOf } from '#shared/battle/roster-copy';
  import type { Muster } from '#shared/armies/views';
  import { SIDES, type Side } from '#shared/battle/terms';
  import type { BattleView } from '#shared/battle/views';
  import { factions } from '../../../ui/factions.svelte';
  import Objection from '../../game/Objection.svelte';
  import { ask } from '../../shell/client';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import type { BattleGame } from '../battle-game';
  import MovePanel from '../panels/MovePanel.svelte';
  import ToolHint from '../panels/ToolHint.svelte';
  import type { Toolbox } from '../tools/toolbox.svelte';
  import HiddenRecruits from './HiddenRecruits.svelte';
  import Roster from './Roster.svelte';
  import StandingArmy from './StandingArmy.svelte';

  let { game, tools, setUp }: { game: BattleGame; tools: Toolbox; setUp: NonNullable<BattleView['setUp']> } = $props();

  let side = $state<Side>('red');
  let muster = $state.raw<Muster>();
  let fromRoster = $state(false);

  const { view } = $derived(game.now);
  const { firstTurn } = $derived(view.battle.rules);
  /** Short-handed, and with nobody left in its army who could fill a place. */
  const isAllItHas = (army: Side) =>
    setUp[army].shortHanded !== null && muster?.offers[army].every(({ barred }) => barred) === true;
  const isComplete = (army: Side) =>
    setUp[army].limits.every(({ met }) => met) && (!setUp[army].shortHanded || isAllItHas(army));
  const begin = () => game.submit({ do: 'begin' });

  const offers = $derived(muster?.offers[side] ?? []);
  const identity = $derived(muster?.identities[side]);
  const standing = $derived(offers.length > 0 && !fromRoster);
  const fieldArmy = () =>
    game.submit({ do: 'field-army', side, identity, army: offers.filter(({ lost }) => !lost).map(({ unit }) => unit) });

  function layTerrain(): void {
    tools.pick('select');
    game.objection = null;
    tools.layingTerrain = true;
  }

  $effect(() => {
    void view;
    void ask('battle.muster', {}).then((mustered) => (muster = mustered));
  });

  onKey(
    'shell',
    keyMap(() => ({ enter: begin })),
  );
</script>

<div class="segments wrapping" role="group" aria-label="What to set up">
  {#if !view.battle.tape}<button class="button" onclick={layTerrain}><Trees />Terrain</button>{/if}
  {#each SIDES as army (army)}
    <button class="button" aria-pressed={army === side} onclick={() => (side = army)}>
      {#if isComplete(army)}<Check />{/if}{forceLabel(factions[army])}
    </button>
  {/each}
</div>
<ul class="limits small" data-testid="limits">
  {#each setUp[side].limits as { text, met } (text)}
    <li class={met ? 'muted' : 'refuse-text'}>{text}</li>
  {/each}
</ul>
{#if isAllItHas(side)}
  <p class="small" data-testid="short-handed">
    <b>Short-handed:</b> it fights as it is, unless you add troops from the roster.
    {setUp[side].shortHanded?.join(' ')}
  </p>
{/if}
{#if view.battle.ready?.length}
  <p class="go-text" role="status" data-testid="ready">
    <b>{view.battle.ready.map((army) => `${does(factions[army], 'is')} ready.`).join(' ')}</b>
  </p>
{/if}
<ToolHint {tools} />
{#if tools.move.lifted}
  <div class="stack scrolls grow"><MovePanel {view} tool={tools.move} /></div>
{:else}
  {#if offers.length > 0}
    <div class="segments" role="group" aria-label="Pick from">
      <button class="button" aria-pressed={standing} onclick={() => (fromRoster = false)}>Standing army</button>
      <button class="button" aria-pressed={!standing} onclick={() => (fromRoster = true)}>Roster</button>
    </div>
  {/if}
  <div class="row-of">
    <p class="small muted grow">
      Click a {standing ? 'unit' : 'troop'}{view.battle.tape ? '' : ' or drag it in'}. Right-click a unit to hide or
      remove it.
    </p>
    <HiddenRecruits {tools} />
  </div>
  {#if standing}
    <StandingArmy {game} {side} {offers} {identity} hidden={tools.recruitsHidden} />
    {#each muster?.cautions ?? [] as caution (caution)}<p class="warning small">{caution}</p>{/each}
  {:else}
    <Roster
      roster={rosterOf(view.battle, side)}
      {side}
      barred={setUp[side].barred}
      onadd={(profile) => game.submit({ do: 'add-unit', side, profile, hidden: tools.recruitsHidden })}
      described={!game.objection}
    />
  {/if}
  <!-- Under the list, so that the troop that was clicked stays under the pointer. -->
  <Objection {game} />
{/if}
<div class="row-of">
  {#if standing}
    <button
      class="button tall"
      title="As many as the limits allow, in place of {factions[side].whose} force."
      onclick={fieldArmy}
    >
      Field the army
    </button>
  {:else if view.battle.readyForces[side].length > 0}
    <button class="button tall" onclick={() => game.submit({ do: 'take-ready-force', side })}>Ready-made army</button>
  {/if}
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
