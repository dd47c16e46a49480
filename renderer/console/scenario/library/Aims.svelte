<script lang="ts">
  import { factionOf } from '#shared/battle/factions';
  import { describeGoals } from '#shared/battle/goals';
  import type { ScenarioRules } from '#shared/battle/model';
  import { SIDES, type Side } from '#shared/battle/terms';
  import { capitalise } from '#shared/words';
  import SideBadge from '../../../ui/SideBadge.svelte';

  let { rules }: { rules: ScenarioRules } = $props();

  const aimOf = (side: Side): string => describeGoals(rules, side) || 'no way to win yet';
  const aims = $derived([...new Set(SIDES.map(aimOf))]);
</script>

<ul class="stack small">
  {#each aims as words (words)}
    <li>
      {#each SIDES.filter((side) => aimOf(side) === words) as side (side)}<SideBadge
          {side}
          faction={factionOf({ rules }, side)}
        />{/each}<span class="grow">
        {capitalise(words)}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: var(--space-1);
    --badge-size: 1.25em;
  }
  li {
    display: flex;
    gap: 0.35em;
  }
</style>
