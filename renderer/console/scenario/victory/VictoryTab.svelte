<script lang="ts">
  import { withRules } from '#shared/battle/scenario-edits';
  import { USUAL_TURN_LIMIT } from '#shared/battle/goals';
  import type { Scenario } from '#shared/battle/model';
  import { SIDES } from '#shared/battle/terms';
  import type { Draft } from '../../editing/draft.svelte';
  import Stepper from '../../shell/Stepper.svelte';
  import SideGoals from './SideGoals.svelte';

  let { draft }: { draft: Draft<Scenario> } = $props();

  const { turnLimit } = $derived(draft.value.rules);

  const limit = (turns: number | undefined) => draft.change(withRules(draft.value, { turnLimit: turns }));
</script>

<div class="stack tab">
  {#each SIDES as side (side)}<SideGoals {draft} {side} />{/each}
  <section class="card stack">
    <div class="row-of limit">
      <label class="row-of grow">
        <input
          type="checkbox"
          checked={turnLimit !== undefined}
          onchange={({ currentTarget }) => limit(currentTarget.checked ? USUAL_TURN_LIMIT : undefined)}
        />
        <b>Turn limit</b>
      </label>
      {#if turnLimit}<Stepper label="Last turn" value={turnLimit} min={1} max={999} onchange={limit} />{/if}
    </div>
    <p class="small muted">
      {#if turnLimit}
        {turnLimit % 2 === 0 ? `Each side has ${turnLimit / 2}.` : 'Whoever starts has one more.'} Holding and surviving are
        judged when the last ends. If both sides or neither have met a goal, it is a draw.
      {:else}
        Without one, the battle goes on until a side wins.
      {/if}
    </p>
  </section>
</div>

<style>
  .tab {
    gap: var(--space-4);
  }
  .limit {
    min-height: 1.9em;
  }
</style>
