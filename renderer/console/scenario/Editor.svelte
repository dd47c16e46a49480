<script lang="ts">
  import { untrack } from 'svelte';
  import { factionsOf } from '#shared/battle/factions';
  import type { Scenario } from '#shared/battle/model';
  import { SIDES } from '#shared/battle/terms';
  import { showFactions } from '../../ui/factions.svelte';
  import type { Draft } from '../editing/draft.svelte';
  import TerrainBoard from '../terrain/TerrainBoard.svelte';
  import TerrainColumn from '../terrain/TerrainColumn.svelte';
  import BriefingTab from './BriefingTab.svelte';
  import SideDeployment from './deployment/SideDeployment.svelte';
  import { scenarioScene } from './scenario-scene';
  import { ScenarioTools } from './scenario-tools.svelte';
  import EditorBar from './EditorBar.svelte';
  import EventsTab from './events/EventsTab.svelte';
  import ForcesTab from './forces/ForcesTab.svelte';
  import Inspector from './Inspector.svelte';
  import MapTab from './map/MapTab.svelte';
  import Problems from './problems/Problems.svelte';
  import RulesTab from './rules/RulesTab.svelte';
  import type { Tab } from './tabs';
  import VictoryTab from './victory/VictoryTab.svelte';
  import WaysOn from './WaysOn.svelte';

  let { id, draft }: { id: string; draft: Draft<Scenario> } = $props();

  const tools = new ScenarioTools(untrack(() => draft));
  showFactions(() => factionsOf(draft.value));
  const { tab } = $derived(tools);
  let troubled = $state.raw<Tab[]>([]);
</script>

<EditorBar {draft} {tab} {troubled} onpick={(picked) => tools.open(picked)} />
<main class={{ wide: tab !== 'terrain' }}>
  {#key tab}
    <div class="column stack scrolls">
      {#if tab === 'terrain'}
        <TerrainColumn tools={tools.terrain} />
      {:else if tab === 'map'}
        <MapTab {draft} />
      {:else if tab === 'forces'}
        <ForcesTab {draft} />
      {:else if tab === 'deployment'}
        {#each SIDES as side (side)}<SideDeployment {draft} {side} tool={tools.deploy} />{/each}
      {:else if tab === 'events'}
        <EventsTab {draft} />
      {:else if tab === 'rules'}
        <RulesTab {draft} tools={tools.areas} />
      {:else if tab === 'victory'}
        <VictoryTab {draft} />
      {:else}
        <BriefingTab {draft} />
      {/if}
    </div>
  {/key}
  <TerrainBoard
    tools={tools.terrain}
    dispatcher={tools.dispatcher}
    scene={scenarioScene({ ...draft.value, areas: tools.areas.areas })}
    pins={draft.value.pins}
  />
  <aside class="column stack" aria-label="Properties and problems">
    <div class="stack scrolls grow">
      <Inspector {draft} {tools} />
      <div class="problems">
        <Problems {draft} onpoint={(place) => tools.point(place)} ontabs={(tabs) => (troubled = tabs)} />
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
