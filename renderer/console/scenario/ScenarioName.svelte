<script lang="ts">
  import type { Design } from '#shared/battle/model';
  import type { Draft } from '../editing/draft.svelte';
  import InlineText from '../shell/InlineText.svelte';

  let { draft }: { draft: Draft<Design> } = $props();

  function rename(name: string): void {
    const { value } = draft;
    draft.change({ ...value, scenario: { ...value.scenario, name: name || 'Untitled scenario' } });
  }
</script>

<div class="display"><InlineText label="Scenario name" value={draft.value.scenario.name} onchange={rename} /></div>
