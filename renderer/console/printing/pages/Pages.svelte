<script lang="ts">
  import type { Emblem } from '#shared/battle/factions';
  import { numbersOf } from '#shared/battle/rule-numbers';
  import type { Paper } from '#shared/paper';
  import { count } from '#shared/words';
  import { colourStyle } from '../../../ui/factions.svelte';
  import SideEmblem from '../../../ui/SideEmblem.svelte';
  import { armiesOf, battleForcesOf, type PrintedForce } from '../forces';
  import { factionsIn, houseRulesOf, KIND_NAMES, titleOf, type Printout } from '../printout';
  import BattleReference from './BattleReference.svelte';
  import CrewCards from './CrewCards.svelte';
  import DamageKey from './DamageKey.svelte';
  import { setPageNumbers } from './numbers';
  import ScenarioSheet from './ScenarioSheet.svelte';
  import ScuffleReference from './ScuffleReference.svelte';
  import UnitEntry from './UnitEntry.svelte';

  let {
    printout,
    paper,
    secrets,
    backdrop,
  }: { printout: Printout; paper: Paper; secrets: boolean; backdrop?: string } = $props();

  const title = $derived(titleOf(printout));
  const factions = $derived(factionsIn(printout));
  setPageNumbers(() => numbersOf({ options: houseRulesOf(printout) }));
</script>

{#snippet masthead(heading: string, note: string, emblem?: Emblem | null)}
  <header class="masthead">
    <h1>
      {#if emblem}<SideEmblem {emblem} />{/if} <bdi>{heading}</bdi>
    </h1>
    <p><bdi>{note}</bdi></p>
  </header>
{/snippet}

{#snippet sheets(forces: PrintedForce[])}
  {#each forces.filter(({ units }) => units.length > 0) as force (force.side)}
    <section class="sheet">
      {@render masthead(force.title, title, factions[force.side].emblem)}
      <DamageKey />
      {#each force.units as unit, index (index)}<UnitEntry {unit} side={force.side} {factions} />{/each}
    </section>
  {:else}
    {@render masthead(title, 'No units')}
  {/each}
{/snippet}

<div style={colourStyle(factions)} style:display="contents">
  {#if printout.is === 'armies'}
    {@render sheets(armiesOf(printout.armies))}
  {:else if printout.is === 'battle'}
    {@render sheets(battleForcesOf(printout.battle))}
  {:else if printout.is === 'roster'}
    {@render masthead(title, count(printout.roster.profiles.length, 'troop'))}
    <DamageKey />
    {#each printout.roster.profiles as profile, index (index)}
      <UnitEntry unit={{ mark: '', name: profile.name, profile }} tracks={2} />
    {/each}
  {:else}
    {@render masthead(title, secrets ? 'Referee’s copy' : KIND_NAMES[printout.is])}
    {#if printout.is === 'scenario'}
      <ScenarioSheet scenario={printout.scenario} {paper} {backdrop} />
    {:else if printout.is === 'crew'}
      <CrewCards party={printout.party} />
    {:else if printout.is === 'battle-reference'}
      <BattleReference />
    {:else}
      <ScuffleReference ladder={printout.ladder} />
    {/if}
  {/if}
</div>
