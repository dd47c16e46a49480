<script lang="ts">
  import type { Scenario } from '#shared/battle/model';
  import { Draft } from '../editing/draft.svelte';
  import { ask } from '../shell/client';
  import TopBar from '../shell/TopBar.svelte';
  import Editor from './Editor.svelte';

  let { id }: { id: string } = $props();

  let draft = $state.raw<Draft<Scenario>>();

  $effect(() => {
    void ask('scenario.open', { id }).then((opened) => {
      draft = new Draft(opened, (scenario) => ask('scenario.save', { id, scenario }));
    });
  });
</script>

{#if draft}<Editor {id} {draft} />{:else}<TopBar title="Scenario" subtitle="" />{/if}
