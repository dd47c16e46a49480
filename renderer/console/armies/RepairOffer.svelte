<script lang="ts">
  // The review's offer of repairs and replacements to one army. It is out of sight if nobody needs either.
  import Wrench from '@lucide/svelte/icons/wrench';
  import type { Reviewed } from '#shared/armies/changes';
  import Stepper from '../shell/Stepper.svelte';

  let { lines, onchange }: { lines: Reviewed[]; onchange: (line: Reviewed) => void } = $props();

  const lost = $derived(lines.filter(({ destroyed }) => destroyed));
  const damaged = $derived(lines.filter(({ destroyed, damage }) => !destroyed && damage > 0));
  const worst = $derived(Math.max(0, ...damaged.map(({ damage }) => damage)));
  const repaired = $derived(Math.min(worst, Math.max(0, ...damaged.map((line) => line.repaired ?? 0))));
  const areReplaced = $derived(lost.every(({ replaced }) => replaced));

  function repair(by: number): void {
    for (const line of damaged) onchange({ ...line, repaired: by });
  }

  function replace(replaced: boolean): void {
    for (const line of lost) onchange({ ...line, replaced });
  }
</script>

{#if damaged.length + lost.length > 0}
  <div class="row-of">
    {#if damaged.length > 0}
      <Wrench /><span>Repair on each</span>
      <Stepper label="Damage to repair" value={repaired} max={worst} onchange={repair} />
      <button class="button" aria-pressed={repaired === worst} onclick={() => repair(repaired === worst ? 0 : worst)}>
        Repair fully
      </button>
    {/if}
    <span class="grow"></span>
    {#if lost.length > 0}
      <button class="button" aria-pressed={areReplaced} onclick={() => replace(!areReplaced)}>Replace the lost</button>
    {/if}
  </div>
{/if}

<style>
  div {
    flex-wrap: wrap;
  }
</style>
