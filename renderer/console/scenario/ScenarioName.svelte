<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { withRules } from '#shared/battle/scenario-edits';
  import type { Scenario } from '#shared/battle/model';
  import type { Draft } from '../editing/draft.svelte';
  import InlineText from '../shell/InlineText.svelte';

  let { draft }: { draft: Draft<Scenario> } = $props();

  function rename(name: string): void {
    draft.change(withRules(draft.value, { name: name || 'Untitled scenario' }));
  }
</script>

<h2 class="display" aria-label={draft.value.rules.name}>
  <label class="row-of">
    <span class="grow">
      <InlineText label="Scenario name" value={draft.value.rules.name} onchange={rename} />
    </span>
    <span class="muted pencil"><Pencil /></span>
  </label>
</h2>

<style>
  label {
    padding-right: var(--space-2);
  }
  .pencil {
    font-size: var(--size-body);
  }
</style>
