<script lang="ts">
  import type { SidePlan } from '#shared/battle/model';
  import Stepper from '../../shell/Stepper.svelte';
  import ShareSelect from '../victory/ShareSelect.svelte';

  let { plan, onchange }: { plan: SidePlan; onchange: (changes: Partial<SidePlan>) => void } = $props();

  const { limits, fixed = false } = $derived(plan);

  const limit = (changes: Partial<SidePlan['limits']>) => onchange({ limits: { ...limits, ...changes } });
</script>

<div class="card stack">
  <div class="segments">
    <button class="button" aria-pressed={!fixed} onclick={() => fixed && onchange({ fixed: undefined })}>
      Within limits
    </button>
    <button class="button" aria-pressed={fixed} onclick={() => !fixed && onchange({ fixed: true })}>Fixed force</button>
  </div>
  {#if fixed}
    <p class="small muted">It fields exactly the units below.</p>
  {:else}
    <div class="row-of">
      <span class="grow">Units</span>
      <Stepper label="Units" value={limits.units} min={1} onchange={(units) => limit({ units })} />
    </div>
    <div class="row-of">
      <span class="grow">Walkers, at most</span>
      <Stepper label="Walkers" value={limits.walkers} onchange={(walkers) => limit({ walkers })} />
    </div>
    <div class="row-of">
      <span class="grow">Of one type, at most</span>
      <ShareSelect label="Of one type" share={limits.typeShare} onchange={(typeShare) => limit({ typeShare })} />
    </div>
  {/if}
</div>
