<script lang="ts">
  import type { Scenario } from '#shared/battle/model';
  import { Draft } from '../editing/draft.svelte';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';
  import TopBar from '../shell/TopBar.svelte';
  import Editor from './Editor.svelte';

  let { id }: { id: string } = $props();

  let draft = $state.raw<Draft<Scenario>>();

  $effect(() => {
    app.scenario = id;
    void Promise.all([ask('scenario.open', { id }), ask('scenario.history', { id })]).then(([opened, labels]) => {
      draft = new Draft(opened, labels, {
        save: (scenario, merge) => ask('scenario.save', { id, scenario, merge }),
        travel: (direction) => ask('scenario.travel', { id, direction }),
      });
    });
  });
</script>

{#if draft}<Editor {id} {draft} />{:else}<TopBar title="Scenario" subtitle="" />{/if}
