<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Scenario } from '#shared/battle/model';
  import type { Draft } from '../editing/draft.svelte';
  import UndoRedo from '../editing/UndoRedo.svelte';
  import SaveMark from '../shell/SaveMark.svelte';
  import TopBar from '../shell/TopBar.svelte';
  import { TABS, type Tab } from './tabs';

  interface Props {
    draft: Draft<Scenario>;
    tab: Tab;
    /** The tabs that have a problem. */
    troubled: readonly Tab[];
    onpick: (tab: Tab) => void;
  }

  let { draft, tab, troubled, onpick }: Props = $props();

  const narrow = new MediaQuery('max-width: 1480px');
</script>

{#snippet tabs()}
  <nav class="row-of grow" aria-label="Parts of the scenario">
    {#each Object.keys(TABS) as Tab[] as each (each)}
      <button class={['button tab', { quiet: each !== tab }]} aria-pressed={each === tab} onclick={() => onpick(each)}>
        {TABS[each]}
        {#if troubled.includes(each)}<span class="refuse-text flag" data-secret>
            <TriangleAlert aria-label="has a problem" />
          </span>{/if}
      </button>
    {/each}
  </nav>
{/snippet}

<TopBar title={draft.value.rules.name} heading="Scenario editor" subtitle="Scenario · never shown on the TV">
  {#if !narrow.current}{@render tabs()}{/if}
  {#snippet history()}<SaveMark /><UndoRedo history={draft} />{/snippet}
</TopBar>
{#if narrow.current}<div class="second-row">{@render tabs()}</div>{/if}

<style>
  nav {
    gap: 2px;
    padding-block: var(--space-1);
    overflow: auto hidden;
  }
  .tab {
    position: relative;
    padding: 0 0.5em;
  }
  .flag {
    position: absolute;
    top: -2px;
    right: -2px;
    font-size: 0.9em;
  }
  .second-row {
    padding: 0 var(--space-3);
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
</style>
