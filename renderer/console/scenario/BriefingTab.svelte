<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { factionOf } from '#shared/battle/factions';
  import type { Scenario } from '#shared/battle/model';
  import { withRules } from '#shared/battle/scenario-edits';
  import { SIDES, type Side } from '#shared/battle/terms';
  import type { Draft } from '../editing/draft.svelte';

  let { draft }: { draft: Draft<Scenario> } = $props();

  function brief(side: Side, text: string): void {
    draft.change({ ...draft.value, briefings: { ...draft.value.briefings, [side]: text } }, `briefing-${side}`);
  }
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
{#each draft.value.options.doubleBlind ? SIDES : [] as side (side)}
  <label class="stack">
    <span class="caption row-of secret-text"><EyeOff />For {factionOf(draft.value, side).name} alone</span>
    <textarea
      class="field secret"
      dir="auto"
      maxlength="20000"
      placeholder="Added to the briefing that this side is shown, and to its sheet."
      value={draft.value.briefings?.[side] ?? ''}
      oninput={({ currentTarget }) => brief(side, currentTarget.value)}></textarea>
  </label>
{/each}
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
