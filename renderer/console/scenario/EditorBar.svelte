<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import type { Design } from '#shared/battle/model';
  import type { Draft } from '../editing/draft.svelte';
  import UndoRedo from '../editing/UndoRedo.svelte';
  import PrintButton from '../printing/PrintButton.svelte';
  import { app } from '../shell/app.svelte';
  import SaveMark from '../shell/SaveMark.svelte';
  import TopBar from '../shell/TopBar.svelte';
  import { TABS, type Tab } from './tabs';

  interface Props {
    draft: Draft<Design>;
    tab: Tab;
    /** The tabs that have a problem. */
    troubled: readonly Tab[];
    onpick: (tab: Tab) => void;
  }

  let { draft, tab, troubled, onpick }: Props = $props();
</script>

<TopBar title={draft.value.scenario.name} subtitle="Scenario · never shown on the TV">
  <nav class="row-of grow" aria-label="Parts of the scenario">
    <button
      class="button quiet square"
      aria-label="All scenarios"
      title="All scenarios"
      onclick={() => (app.screen = { is: 'scenarios' })}
    >
      <ChevronLeft />
    </button>
    {#each Object.keys(TABS) as Tab[] as each (each)}
      <button class={['button', { quiet: each !== tab }]} aria-pressed={each === tab} onclick={() => onpick(each)}>
        {TABS[each]}
        {#if troubled.includes(each)}<span class="refuse-text"><TriangleAlert aria-label="has a problem" /></span>{/if}
      </button>
    {/each}
  </nav>
  {#snippet history()}<SaveMark /><PrintButton
      label="Print the scenario"
      printout={() => ({ is: 'scenario', design: draft.value })}
    /><UndoRedo history={draft} />{/snippet}
</TopBar>

<style>
  nav {
    gap: 2px;
    overflow: auto hidden;
  }
</style>
