<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { withScenario } from '#shared/battle/design-edits';
  import type { Design } from '#shared/battle/model';
  import type { Draft } from '../editing/draft.svelte';
  import InlineText from '../shell/InlineText.svelte';

  let { draft }: { draft: Draft<Design> } = $props();

  function rename(name: string): void {
    draft.change(withScenario(draft.value, { name: name || 'Untitled scenario' }));
  }
</script>

<label class="row-of">
  <span class="display grow">
    <InlineText label="Scenario name" value={draft.value.scenario.name} onchange={rename} />
  </span>
  <span class="muted"><Pencil /></span>
</label>

<style>
  label {
    padding-right: var(--space-2);
  }
</style>
