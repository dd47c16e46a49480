<script lang="ts">
  import { MOST_GUMPTION } from '#shared/scuffle/terms';
  import { LONGEST_NAME } from '#shared/names';
  import Stars from '../../../ui/scuffle/Stars.svelte';
  import Stepper from '../../shell/Stepper.svelte';

  interface Props {
    gumption: number;
    max: number;
    /** Absent for someone who is not in play yet, and so is on full Gumption. */
    onset?: (gumption: number, reason: string) => void;
    onmax: (max: number) => void;
  }

  let { gumption, max, onset, onmax }: Props = $props();

  let reason = $state('');
  /** A change was made here with no reason, so the next one typed is for it. */
  let unexplained = false;

  function set(value: number): void {
    unexplained = reason.trim() === '';
    onset?.(value, reason.trim());
  }

  function explain(): void {
    if (reason.trim() === '') return;
    set(gumption);
    reason = '';
  }
</script>

<section class="card stack">
  <div class="row-of">
    <span class="grow stars"><Stars {gumption} {max} /></span>
    {#if onset}<Stepper label="Gumption" value={gumption} {max} onchange={set} /><span class="muted">of</span>{/if}
    <Stepper label="Maximum Gumption" value={max} min={1} max={MOST_GUMPTION} onchange={onmax} />
  </div>
  {#if onset}
    <input
      class="field"
      maxlength={LONGEST_NAME}
      dir="auto"
      aria-label="Reason"
      placeholder="The reason, before or after"
      onkeydown={({ key }) => key === 'Enter' && explain()}
      onblur={() => unexplained && explain()}
      bind:value={reason}
    />
  {/if}
</section>

<style>
  section {
    padding: 0.55em;
  }
  .stars {
    font-size: 0.8em;
  }
</style>
