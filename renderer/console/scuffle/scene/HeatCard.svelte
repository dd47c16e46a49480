<script lang="ts">
  import { HEAT_CUES, heatTier, MOST_HEAT } from '#shared/scuffle/terms';
  import HeatFlame from '../../../ui/scuffle/HeatFlame.svelte';
  import Stepper from '../../shell/Stepper.svelte';

  let { heat, onchange }: { heat: number; onchange: (heat: number) => unknown } = $props();
</script>

<div class="card row-of" data-testid="heat">
  <span class="flame"><HeatFlame /></span>
  <p class="grow"><b>Heat</b> <span class="small muted">{HEAT_CUES[heatTier(heat)]}</span></p>
  <Stepper label="Heat" value={heat} max={MOST_HEAT} {onchange} />
</div>

<style>
  div {
    gap: var(--space-1);
    padding: 0.35em 0.6em;
    border-radius: var(--radius-control);
  }
  .flame {
    color: var(--heat);
    font-size: 1.3em;
  }
</style>
