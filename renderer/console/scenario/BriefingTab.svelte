<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { Scenario } from '#shared/battle/model';
  import { withRules } from '#shared/battle/scenario-edits';
  import type { Draft } from '../editing/draft.svelte';

  let { draft }: { draft: Draft<Scenario> } = $props();
</script>

<label class="stack">
  <span class="caption">Briefing for the players</span>
  <textarea
    class="field"
    dir="auto"
    maxlength="20000"
    placeholder="What is at stake, and what each side must do."
    value={draft.value.rules.briefing}
    oninput={({ currentTarget }) => draft.change(withRules(draft.value, { briefing: currentTarget.value }), 'briefing')}
  ></textarea>
</label>
<label class="stack">
  <span class="caption row-of secret-text"><EyeOff />Secret notes</span>
  <textarea
    class="field secret"
    dir="auto"
    maxlength="20000"
    placeholder="For you alone. The TV is never sent them."
    value={draft.value.notes ?? ''}
    oninput={({ currentTarget }) => draft.change({ ...draft.value, notes: currentTarget.value || undefined }, 'notes')}
  ></textarea>
</label>

<style>
  label {
    flex: 1;
  }
  textarea {
    min-height: 7em;
    flex: 1;
    padding-block: 0.5em;
    resize: none;
  }
</style>
