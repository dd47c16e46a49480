<script lang="ts">
  import type { Snippet } from 'svelte';
  import { does } from '#shared/battle/factions';
  import { isMission, needsExits } from '#shared/battle/goals';
  import type { Options, ScenarioRules } from '#shared/battle/model';
  import { factions } from '../../../ui/factions.svelte';
  import Stepper from '../../shell/Stepper.svelte';
  import HouseRulesForm from './HouseRulesForm.svelte';

  let {
    rules,
    options,
    offersFog = true,
    onchange,
    underHouseRules,
  }: {
    rules: ScenarioRules;
    options: Options;
    offersFog?: boolean;
    onchange: (changes: Partial<Options>) => void;
    underHouseRules?: Snippet;
  } = $props();

  const { red, blue } = $derived(factions);
  const canStall = $derived(rules.sides.blue.goals.some(isMission));
  const mustLeave = $derived(rules.sides.blue.goals.some(needsExits));
</script>

<h2 class="caption">Options</h2>
{#if offersFog}
  <label class="row-of card">
    <span class="grow">
      <b>Double-blind</b><span class="small muted">Each side knows only what its units see.</span>
    </span>
    <input
      type="checkbox"
      checked={options.doubleBlind ?? false}
      onchange={({ currentTarget }) => onchange({ doubleBlind: currentTarget.checked })}
    />
  </label>
{/if}
{#if canStall}
  <label class={['row-of', mustLeave ? 'warning' : 'card']}>
    <span class="grow">
      <b class={{ 'refuse-text': mustLeave }}>{does(red, 'wins')} when {blue.name} cannot</b>
      <span class={['small', { muted: !mustLeave }]}>
        {mustLeave
          ? `As printed, nobody wins if ${does(blue, 'loses')} too many to win and the rest leave, which is common. This settles it.`
          : `The battle ends as soon as ${does(blue, 'has')} too few units left to meet ${blue.plural ? 'their' : 'its'} goal.`}
      </span>
    </span>
    <input
      type="checkbox"
      checked={options.redWinsWhenBlueCannot}
      onchange={({ currentTarget }) => onchange({ redWinsWhenBlueCannot: currentTarget.checked })}
    />
  </label>
{/if}
<label class="row-of card">
  <span class="grow">
    <b>Attackers need see only the target</b><span class="small muted">
      As printed, they must all see each other too.
    </span>
  </span>
  <input
    type="checkbox"
    checked={options.supportSeesTargetOnly}
    onchange={({ currentTarget }) => onchange({ supportSeesTargetOnly: currentTarget.checked })}
  />
</label>
<div class="row-of card">
  <span class="grow"><b>Cover</b><span class="small muted">Damage taken off in a town, wood or rubble.</span></span>
  <Stepper label="Cover" value={options.cover} max={20} onchange={(cover) => onchange({ cover })} />
</div>
<HouseRulesForm figures={options} {onchange} children={underHouseRules} />

<style>
  .small {
    display: block;
  }
</style>
