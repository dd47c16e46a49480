<script lang="ts">
  import { freshSeed, newPlan } from './edits';
  import ChartMap from '../../board/chart/ChartMap.svelte';
  import { RED_AND_BLUE } from '#shared/battle/factions';
  import type { PlanMap } from '#shared/plan/model';
  import PictureButton from '../scuffle/editors/PictureButton.svelte';
  import type { PlanDraft } from './plan-draft.svelte';

  let { draft }: { draft: PlanDraft } = $props();

  const MAPS: [string, PlanMap][] = [
    ['A painted world', { is: 'world', look: 'grass', seed: freshSeed() }],
    ['A star field', { is: 'stars', seed: freshSeed() }],
  ];

  const begin = (map: PlanMap) => draft.change(newPlan(map), 'Begin a plan');
</script>

<section class="stack">
  <h2 class="display">Plan a story of several nights</h2>
  <p class="muted">
    Put places on a map, each with a battle, a scuffle or a scene. How one ends opens the next, and can change it.
    Between games the TV shows the part that the players know. Choose a map to begin.
  </p>
  <div class="maps">
    {#each MAPS as [label, map] (label)}
      <div class="card stack">
        <ChartMap bare chart={{ map, sites: [], paths: [], factions: RED_AND_BLUE, face: null }} />
        <button class="button offer tall" onclick={() => begin(map)}>{label}</button>
      </div>
    {/each}
  </div>
  <PictureButton label="A picture of your own" use="backdrop" onpick={(picture) => begin({ is: 'picture', picture })} />
</section>

<style>
  section {
    width: min(100%, 48em, 110vh);
    gap: var(--space-3);
    margin: auto;
  }
  .maps {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }
</style>
