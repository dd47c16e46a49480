<script lang="ts">
  import { withPlan, withRules } from '#shared/battle/scenario-edits';
  import type { Scenario } from '#shared/battle/model';
  import { SIDE_NAMES, SIDES, type Side } from '#shared/battle/terms';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import OptionsForm from '../../battle/set-up/OptionsForm.svelte';
  import type { Draft } from '../../editing/draft.svelte';
  import ForceLimits from './ForceLimits.svelte';
  import ReadyForce from './ReadyForce.svelte';
  import RosterChoice from './RosterChoice.svelte';

  let { draft }: { draft: Draft<Scenario> } = $props();

  const FIRST_TURNS = [
    ['dice-off', 'Dice off'],
    ['red', 'Red first'],
    ['blue', 'Blue first'],
  ] as const;

  let side = $state<Side>('red');
  const { rules, options } = $derived(draft.value);
</script>

<div class="stack tab">
  <RosterChoice {draft} />
  <div class="stack">
    <div class="segments" role="group" aria-label="Side">
      {#each SIDES as each (each)}
        <button
          class="button"
          aria-label="{SIDE_NAMES[each]}’s force"
          aria-pressed={each === side}
          onclick={() => (side = each)}
        >
          <SideBadge side={each} />{SIDE_NAMES[each]}’s force
        </button>
      {/each}
    </div>
    <ForceLimits plan={rules.sides[side]} onchange={(changes) => draft.change(withPlan(draft.value, side, changes))} />
  </div>
  <ReadyForce {draft} {side} />
  <section class="stack">
    <h2 class="caption">First turn</h2>
    <div class="segments">
      {#each FIRST_TURNS as [firstTurn, label] (firstTurn)}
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
      onchange={(changes) => draft.change({ ...draft.value, options: { ...options, ...changes } })}
    />
  </section>
</div>

<style>
  .tab {
    gap: var(--space-3);
  }
  .segments {
    --badge-size: 1.2em;
  }
</style>
