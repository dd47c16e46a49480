<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { goalRule, type Goal } from '#shared/battle/goal-table';
  import { describeGoal } from '#shared/battle/goals';
  import type { ScenarioRules } from '#shared/battle/model';
  import { EDGES, type Edge, type Side } from '#shared/battle/terms';
  import { capitalise } from '#shared/words';
  import { GOAL_ICONS } from '../../../ui/goal-icons';
  import Stepper from '../../shell/Stepper.svelte';
  import ShareSelect from './ShareSelect.svelte';

  interface Props {
    rules: ScenarioRules;
    side: Side;
    goal: Goal;
    onchange: (goal: Goal) => void;
    onexits: (exits: Edge[]) => void;
    onremove: () => void;
  }

  let { rules, side, goal, onchange, onexits, onremove }: Props = $props();

  const Icon = $derived(GOAL_ICONS[goal.kind]);
  const { label, counts, usesExits, asking } = $derived(goalRule(goal));
  const { exits } = $derived(rules.sides[side]);
</script>

<li class="card stack" data-testid="goal">
  <div class="row-of">
    <span class="row-of {side}-text"><Icon /></span>
    <b class="grow">{capitalise(describeGoal(rules, side, goal))}</b>
    <button class="button quiet square" aria-label="Remove: {label}" onclick={onremove}>
      <X />
    </button>
  </div>
  {#if goal.kind === 'destroy'}
    {const hunt = $derived(goal)}
    {const byCount = $derived('count' in hunt.needed)}
    <div class="row-of spread">
      <div class="segments">
        <button
          class="button"
          aria-pressed={!byCount}
          onclick={() => byCount && onchange({ ...hunt, needed: { share: 0.5 } })}
        >
          A share
        </button>
        <button
          class="button"
          aria-pressed={byCount}
          onclick={() => !byCount && onchange({ ...hunt, needed: { count: 3 } })}
        >
          A number
        </button>
      </div>
      {#if 'count' in hunt.needed}
        <Stepper
          label={counts}
          value={hunt.needed.count}
          min={1}
          onchange={(count) => onchange({ ...hunt, needed: { count } })}
        />
      {:else}
        <ShareSelect
          label="Share destroyed"
          share={hunt.needed.share}
          onchange={(share) => onchange({ ...hunt, needed: { share } })}
        />
      {/if}
    </div>
    <label class="row-of spread">
      Objectives count as kills
      <input
        type="checkbox"
        checked={hunt.objectivesCount}
        onchange={({ currentTarget }) => onchange({ ...hunt, objectivesCount: currentTarget.checked })}
      />
    </label>
  {:else}
    <div class="row-of spread">
      {counts}
      <Stepper label={counts} value={goal.count} min={1} onchange={(count) => onchange(asking(goal, count))} />
    </div>
    {#if usesExits}
      <div class="segments" role="group" aria-label="Edges to leave by">
        {#each EDGES as edge (edge)}
          <button
            class="button"
            aria-pressed={exits.includes(edge)}
            onclick={() => onexits(EDGES.filter((each) => exits.includes(each) !== (each === edge)))}
          >
            {capitalise(edge)}
          </button>
        {/each}
      </div>
    {/if}
  {/if}
</li>

<style>
  li {
    padding-top: var(--space-1);
  }
  .spread {
    flex-wrap: wrap;
    justify-content: space-between;
  }
  .square {
    margin-right: -0.5em;
  }
</style>
