<script lang="ts">
  import type { Ladder } from '#shared/scuffle/model';
  import { DIFFICULTIES, USUAL_LADDER } from '#shared/scuffle/terms';
  import { capitalise } from '#shared/words';
  import Stepper from '../shell/Stepper.svelte';

  let { ladder, onchange }: { ladder: Ladder; onchange: (ladder: Ladder) => void } = $props();

  /** A rung pushes its neighbours along, so that the ladder stays in order. */
  function set(rung: number, needed: number): void {
    const next = { ...ladder };
    DIFFICULTIES.forEach((difficulty, index) => {
      next[difficulty] = index === rung ? needed : (index < rung ? Math.min : Math.max)(ladder[difficulty], needed);
    });
    onchange(next);
  }
</script>

<h2 class="caption">What the d20 needs in this campaign</h2>
{#each DIFFICULTIES as difficulty, rung (difficulty)}
  <div class="row-of">
    <b class="grow">{capitalise(difficulty)}</b>
    <Stepper
      label="{capitalise(difficulty)} needs"
      value={ladder[difficulty]}
      min={1}
      onchange={(needed) => set(rung, needed)}
    />
  </div>
{/each}
<button class="button" onclick={() => onchange(USUAL_LADDER)}>Back to {Object.values(USUAL_LADDER).join(', ')}</button>
