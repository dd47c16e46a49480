<script lang="ts">
  import type { Scenario } from '#shared/battle/model';
  import type { Proviso } from '#shared/flags';
  import type { Draft } from '../../editing/draft.svelte';
  import ProvisoPicker from '../../editing/ProvisoPicker.svelte';
  import { withEachReady } from '../rules/edits';
  import { readyId, readyList } from '../scenario-scene';

  let { draft, id }: { draft: Draft<Scenario>; id: string } = $props();

  const change = (proviso?: Proviso) =>
    draft.change(
      withEachReady(draft.value, (unit, side, index) => (readyId(side, index) === id ? { ...unit, proviso } : unit)),
    );
</script>

{#key id}
  <ProvisoPicker proviso={readyList(draft.value).find((each) => each.id === id)?.unit.proviso} onchange={change} />
{/key}
