<script lang="ts">
  import { untrack } from 'svelte';
  import type { Scenario } from '#shared/battle/model';
  import { SIDES } from '#shared/battle/terms';
  import type { Draft } from '../editing/draft.svelte';
  import TerrainBoard from '../terrain/TerrainBoard.svelte';
  import TerrainColumn from '../terrain/TerrainColumn.svelte';
  import SideDeployment from './deployment/SideDeployment.svelte';
  import { scenarioScene } from './scenario-scene';
  import { EditorHand } from './editor-hand.svelte';
  import EditorBar from './EditorBar.svelte';
  import EventsTab from './events/EventsTab.svelte';
  import ForcesTab from './forces/ForcesTab.svelte';
  import Inspector from './Inspector.svelte';
  import MapTab from './map/MapTab.svelte';
  import Problems from './problems/Problems.svelte';
  import type { Tab } from './tabs';
  import VictoryTab from './victory/VictoryTab.svelte';
  import WaysOn from './WaysOn.svelte';

  let { id, draft }: { id: string; draft: Draft<Scenario> } = $props();

  const hand = new EditorHand(untrack(() => draft));
  const { tab } = $derived(hand);
  let troubled = $state.raw<Tab[]>([]);
</script>

<EditorBar {draft} {tab} {troubled} onpick={(picked) => hand.open(picked)} />
<main class={{ wide: tab !== 'terrain' }}>
  {#key tab}
    <div class="column stack scrolls">
      {#if tab === 'terrain'}
        <TerrainColumn tools={hand.terrain} />
      {:else if tab === 'map'}
        <MapTab {draft} />
      {:else if tab === 'forces'}
        <ForcesTab {draft} />
      {:else if tab === 'deployment'}
        {#each SIDES as side (side)}<SideDeployment {draft} {side} tool={hand.deploy} />{/each}
      {:else if tab === 'events'}
        <EventsTab {draft} />
      {:else}
        <VictoryTab {draft} />
      {/if}
    </div>
  {/key}
  <TerrainBoard tools={hand.terrain} {hand} scene={scenarioScene(draft.value)} pins={draft.value.pins} />
  <aside class="column stack" aria-label="Properties and problems">
    <div class="stack scrolls grow">
      <Inspector {draft} {hand} />
      <div class="problems">
        <Problems {draft} onpoint={(place) => hand.point(place)} ontabs={(tabs) => (troubled = tabs)} />
      </div>
    </div>
    <WaysOn {id} scenario={draft.value} />
  </aside>
</main>

<style>
  main {
    grid-template: minmax(0, 1fr) / var(--column-left) minmax(0, 1fr) var(--column-right);
  }
  .wide {
    grid-template-columns: min(27em, 38vw) minmax(0, 1fr) min(var(--column-right), 28.5vw);
  }
  .column {
    padding: var(--space-3);
    background: var(--panel);
  }
  .problems {
    margin-top: auto;
  }
</style>
