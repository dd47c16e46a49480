<script lang="ts">
  import type { Design } from '#shared/battle/model';
  import { Draft } from '../editing/draft.svelte';
  import UndoRedo from '../editing/UndoRedo.svelte';
  import { ask } from '../shell/client';
  import TopBar from '../shell/TopBar.svelte';

  let { id }: { id: string } = $props();

  let draft = $state.raw<Draft<Design>>();

  $effect(() => {
    void ask('scenario.open', { id }).then((opened) => {
      draft = new Draft(opened, (design) => ask('scenario.save', { id, design }));
    });
  });
</script>

<TopBar title={draft?.value.scenario.name ?? ''} subtitle="Scenario">
  {#snippet history()}{#if draft}<UndoRedo history={draft} />{/if}{/snippet}
</TopBar>
