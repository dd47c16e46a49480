<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { LOOK_NAMES } from '#shared/battle/terrain/kinds';
  import { LOOKS } from '#shared/battle/terms';
  import type { PlanMap } from '#shared/plan/model';
  import PictureButton from '../scuffle/editors/PictureButton.svelte';
  import { freshSeed } from './edits';

  let { map, onchange }: { map: PlanMap; onchange: (map: PlanMap) => void } = $props();

  function choose(chosen: string): void {
    const [look, seed] = [LOOKS.find((each) => each === chosen), 'seed' in map ? map.seed : freshSeed()];
    onchange(look ? { is: 'world', look, seed } : { is: 'stars', seed });
  }
</script>

<h2 class="caption">The map</h2>
<div class="row-of">
  <select class="field" aria-label="The map" bind:value={() => (map.is === 'world' ? map.look : map.is), choose}>
    {#each LOOKS as look (look)}<option value={look}>{LOOK_NAMES[look]}</option>{/each}
    <option value="stars">Star field</option>
    {#if map.is === 'picture'}<option value="picture">Your picture</option>{/if}
  </select>
  {#if map.is !== 'picture'}
    {const drawn = $derived(map)}
    <button
      class="button square"
      aria-label="Another of this kind"
      title="Another of this kind"
      onclick={() => onchange({ ...drawn, seed: freshSeed() })}
    >
      <Shuffle />
    </button>
  {/if}
</div>
<PictureButton label="Use a picture" use="backdrop" onpick={(picture) => onchange({ is: 'picture', picture })} />
{#if map.is === 'picture'}<p class="small muted">The players see all of the picture.</p>{/if}
