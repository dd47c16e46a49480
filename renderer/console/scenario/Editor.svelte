<script lang="ts">
  import type { Design } from '#shared/battle/model';
  import Board from '../../board/Board.svelte';
  import type { Draft } from '../editing/draft.svelte';
  import { designScene } from './design-scene';
  import EditorBar from './EditorBar.svelte';
  import ScenarioName from './ScenarioName.svelte';
  import type { Tab } from './tabs';
  import WaysOn from './WaysOn.svelte';

  let { id, draft }: { id: string; draft: Draft<Design> } = $props();

  let tab = $state<Tab>('terrain');
</script>

<EditorBar {draft} {tab} onpick={(picked) => (tab = picked)} />
<main>
  <section class="left stack scrolls"></section>
  <Board scene={designScene(draft.value)} />
  <aside class="stack">
    <div class="stack scrolls grow"><ScenarioName {draft} /></div>
    <WaysOn {id} />
  </aside>
</main>

<style>
  main {
    grid-template: minmax(0, 1fr) / 24em minmax(0, 1fr) var(--column-right);
  }
  .left,
  aside {
    padding: var(--space-3);
    background: var(--panel);
  }
</style>
