<script lang="ts">
  import { withoutPrinted } from '#shared/battle/house-rules';
  import Palette from '@lucide/svelte/icons/palette';
  import { forceLabel } from '#shared/battle/factions';
  import { withSideRoster } from '#shared/battle/roster-copy';
  import { withPlan, withRules } from '#shared/battle/scenario-edits';
  import type { Scenario } from '#shared/battle/model';
  import { SIDES, type Side } from '#shared/battle/terms';
  import { factions } from '../../../ui/factions.svelte';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import OptionsForm from '../../battle/set-up/OptionsForm.svelte';
  import type { Draft } from '../../editing/draft.svelte';
  import IdentityEditor from '../../editing/IdentityEditor.svelte';
  import SideRosterChoice from '../../editing/SideRosterChoice.svelte';
  import { under, type Anchor } from '../../shell/anchor';
  import ForceLimits from './ForceLimits.svelte';
  import ReadyForce from './ReadyForce.svelte';
  import RosterChoice from './RosterChoice.svelte';

  let { draft }: { draft: Draft<Scenario> } = $props();

  const firstTurns = $derived([
    ['dice-off', 'Dice off'],
    ['red', `${factions.red.tag} first`],
    ['blue', `${factions.blue.tag} first`],
  ] as const);

  let side = $state<Side>('red');
  let editor = $state.raw<Anchor | null>(null);
  const { rules, options, sideRosters } = $derived(draft.value);
</script>

<div class="stack tab">
  <RosterChoice {draft} />
  <div class="stack">
    <div class="segments wrapping" role="group" aria-label="Side">
      {#each SIDES as each (each)}
        <button
          class="button"
          aria-label="{factions[each].whose} force"
          aria-pressed={each === side}
          onclick={() => (side = each)}
        >
          <SideBadge side={each} />{forceLabel(factions[each])}
        </button>
      {/each}
    </div>
    <button class="button quiet" aria-haspopup="dialog" onclick={(event) => (editor = under(event))}>
      <Palette />Name, colours and roster
    </button>
    <ForceLimits plan={rules.sides[side]} onchange={(changes) => draft.change(withPlan(draft.value, side, changes))} />
  </div>
  <ReadyForce {draft} {side} />
  <section class="stack">
    <h2 class="caption">First turn</h2>
    <div class="segments wrapping">
      {#each firstTurns as [firstTurn, label] (firstTurn)}
        {const chosen = $derived(rules.firstTurn === firstTurn)}
        <button
          class="button"
          aria-pressed={chosen}
          onclick={() => !chosen && draft.change(withRules(draft.value, { firstTurn }))}
        >
          {label}
        </button>
      {/each}
    </div>
  </section>
  <section class="stack">
    <OptionsForm
      {rules}
      {options}
      onchange={(changes) => draft.change({ ...draft.value, options: withoutPrinted({ ...options, ...changes }) })}
    />
  </section>
</div>
{#if editor}
  <IdentityEditor
    {side}
    identity={rules.sides[side].identity}
    at={editor}
    onchange={(identity) => draft.change(withPlan(draft.value, side, { identity }))}
    onclose={() => (editor = null)}
  >
    <SideRosterChoice
      own={sideRosters?.[side]}
      onchange={(own) => draft.change(withSideRoster(draft.value, side, own))}
    />
  </IdentityEditor>
{/if}

<style>
  .tab {
    gap: var(--space-3);
  }
  .segments {
    --badge-size: 1.2em;
  }
</style>
