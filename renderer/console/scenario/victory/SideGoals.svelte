<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { does } from '#shared/battle/factions';
  import { GOAL_KINDS, goalRule, type Goal } from '#shared/battle/goal-table';
  import { withPlan, withRules } from '#shared/battle/scenario-edits';
  import { isTimed, needsExits, OPPOSITE, USUAL_TURN_LIMIT } from '#shared/battle/goals';
  import type { Scenario, SidePlan } from '#shared/battle/model';
  import type { Side } from '#shared/battle/terms';
  import { factions } from '../../../ui/factions.svelte';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import type { Draft } from '../../editing/draft.svelte';
  import GoalCard from './GoalCard.svelte';

  let { draft, side }: { draft: Draft<Scenario>; side: Side } = $props();

  const { rules } = $derived(draft.value);
  const { goals, exits, zone } = $derived(rules.sides[side]);
  const unused = $derived(
    GOAL_KINDS.filter((kind) => goals.every((goal) => goal.kind !== kind)).map((kind) => goalRule({ kind })),
  );

  const change = (changes: Partial<SidePlan>) => draft.change(withPlan(draft.value, side, changes));

  /** It comes with what it cannot do without: an edge to leave by, or a turn limit. */
  function add(goal: Goal): void {
    const needsEdge = needsExits(goal) && exits.length === 0;
    const added = withPlan(draft.value, side, {
      goals: [...goals, goal],
      exits: needsEdge ? [OPPOSITE[zone.edge]] : exits,
    });
    draft.change(isTimed(goal) ? withRules(added, { turnLimit: rules.turnLimit ?? USUAL_TURN_LIMIT }) : added);
  }
</script>

<section class="stack" aria-label="How {does(factions[side], 'wins')}">
  <h2 class="row-of {side}-text">
    <SideBadge {side} />To win, {factions[side].name} must{goals.length > 1 ? ' do one of these' : ''}
  </h2>
  <ul class="stack">
    {#each goals as goal, index (index)}
      <GoalCard
        {rules}
        {side}
        {goal}
        onchange={(changed) => change({ goals: goals.with(index, changed) })}
        onexits={(edges) => change({ exits: edges })}
        onremove={() => change({ goals: goals.toSpliced(index, 1), exits: needsExits(goal) ? [] : exits })}
      />
    {:else}
      <li class="muted">Nothing yet. Add a way to win.</li>
    {/each}
  </ul>
  <div class="tokens">
    {#each unused as { label, fresh } (label)}
      <button class="button small" aria-label="Add: {label}" onclick={() => add(fresh)}>
        <Plus />{label}
      </button>
    {/each}
  </div>
</section>

<style>
  h2 {
    font-size: var(--size-lead);
    --badge-size: 1.3em;
  }
</style>
