<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import type { Scenario, SpecialRule } from '#shared/battle/model';
  import { MOST_RULES } from '#shared/battle/terms';
  import type { Draft } from '../../editing/draft.svelte';
  import { newRule } from '../../rules/names';
  import RuleEditor from '../../rules/RuleEditor.svelte';
  import RuleSentence from '../../rules/RuleSentence.svelte';
  import { readyId, readyList } from '../scenario-scene';
  import type { AreaTools } from './area-tools.svelte';
  import AreaList from './AreaList.svelte';
  import { withEachReady, withSpecialRules } from './edits';
  import { READY_MADE } from './ready-made';
  import Reserves from './Reserves.svelte';

  let { draft, tools }: { draft: Draft<Scenario>; tools: AreaTools } = $props();

  const rules = $derived(draft.value.specialRules ?? []);
  const isFull = $derived(rules.length >= MOST_RULES);
  const units = $derived(readyList(draft.value).map(({ id, label, unit }) => ({ value: unit.role ?? id, label })));

  const setRules = (changed: SpecialRule[], scenario = draft.value) =>
    draft.change(withSpecialRules(scenario, changed));

  /** A ready unit is given a role when a rule first watches it, since its place in the list may change. */
  function change(index: number, rule: SpecialRule): void {
    const { when } = rule;
    const chosen = when.is === 'destroyed' && readyList(draft.value).find(({ id }) => id === when.unit);
    if (!chosen) return setRules(rules.with(index, rule));
    const role = crypto.randomUUID();
    const cast = withEachReady(draft.value, (unit, side, place) =>
      readyId(side, place) === chosen.id ? { ...unit, role } : unit,
    );
    setRules(rules.with(index, { ...rule, when: { is: 'destroyed', unit: role } }), cast);
  }

  function add(): void {
    const rule = newRule(draft.value);
    setRules([...rules, rule]);
    tools.openRule = rule.id;
  }
</script>

<div class="stack tab" data-secret>
  <section class="stack">
    <h2 class="caption">Scenario rules</h2>
    <ul class="stack">
      {#each rules as rule, index (rule.id)}
        {const open = $derived(tools.openRule === rule.id)}
        <li class="card stack" data-testid="rule">
          <button class="row-of" aria-expanded={open} onclick={() => (tools.openRule = open ? null : rule.id)}>
            <RuleSentence setting={draft.value} {rule} />
          </button>
          {#if open}
            <RuleEditor setting={draft.value} {rule} {units} onchange={(changed) => change(index, changed)} />
            <div class="row-of">
              <button class="button quiet" onclick={() => setRules(rules.toSpliced(index, 1))}><Trash />Remove</button>
              {#if index > 0}
                <button
                  class="button quiet"
                  title="Rules that fire together are resolved in this order"
                  onclick={() => setRules(rules.toSpliced(index, 1).toSpliced(index - 1, 0, rule))}
                >
                  <ArrowUp />Earlier
                </button>
              {/if}
              <button class="button grow" onclick={() => (tools.openRule = null)}>Done</button>
            </div>
          {/if}
        </li>
      {:else}
        <li class="muted">None yet. A rule fires on a turn, when a unit enters an area or is lost, or when you say.</li>
      {/each}
    </ul>
    <div class="choices" role="group" aria-label="Add a rule">
      {#each READY_MADE as made (made.label)}
        {const lack = $derived(made.lacks?.(draft.value))}
        <button
          class="button"
          title={lack || made.hint}
          disabled={isFull || Boolean(lack)}
          aria-pressed={tools.drawing?.of === made}
          onclick={() => tools.draw(made)}
        >
          {made.label}
        </button>
      {/each}
      <button class="button" disabled={isFull} onclick={add}><Plus />Your own</button>
    </div>
  </section>
  <AreaList {draft} {tools} />
  <Reserves {draft} />
</div>

<style>
  .tab {
    gap: var(--space-4);
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.9em, 1fr));
    gap: var(--space-1);
  }
  .choices > .button {
    padding: 0 0.3em;
  }
</style>
