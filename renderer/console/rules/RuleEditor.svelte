<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { RuleEffect, SpecialRule } from '#shared/battle/model';
  import type { Setting } from '#shared/battle/rule-words';
  import { MOST_EFFECTS } from '#shared/battle/terms';
  import { whenRule } from '#shared/battle/when-table';
  import { tidyName } from '#shared/troops/text';
  import { LONGEST_NAME } from '#shared/names';
  import { onTyped, type Typed } from '../shell/half-typed';
  import ProvisoPicker from '../editing/ProvisoPicker.svelte';
  import KnownTo from './KnownTo.svelte';
  import type { Named } from './names';
  import RuleEffectPicker, { usualEffect } from './RuleEffectPicker.svelte';
  import WhenPicker from './WhenPicker.svelte';

  interface Props {
    setting: Setting;
    rule: SpecialRule;
    /** Those whose loss it can watch for. */
    units: Named[];
    nextTurn?: number;
    onchange: (rule: SpecialRule) => void;
  }

  let { setting, rule, units, nextTurn = 1, onchange }: Props = $props();

  const { effects, when } = $derived(rule);
  const setEffects = (changed: RuleEffect[]) => onchange({ ...rule, effects: changed });

  function rename(field: Typed): void {
    const name = tidyName(field.value);
    if (name === '') field.value = rule.name;
    else onchange({ ...rule, name });
  }
</script>

<div class="stack" data-testid="rule-editor">
  <div class="row-of">
    <input
      class="field"
      aria-label="Name of the rule"
      maxlength={LONGEST_NAME}
      dir="auto"
      value={rule.name}
      {@attach onTyped(rename)}
    />
    <KnownTo label="Who knows the rule" knownTo={rule.knownTo} onchange={(knownTo) => onchange({ ...rule, knownTo })} />
  </div>
  <div class="row-of">
    <h3 class="caption grow">When</h3>
    {#if whenRule(when).recurs}
      <label class="row-of">
        <input type="checkbox" bind:checked={() => rule.once, (once) => onchange({ ...rule, once })} />Only once
      </label>
    {/if}
  </div>
  <WhenPicker {setting} {when} {units} {nextTurn} onchange={(changed) => onchange({ ...rule, when: changed })} />
  {#each effects as effect, index (index)}
    <div class="row-of step">
      <h3 class="caption grow">{index === 0 ? 'Then' : 'And then'}</h3>
      {#if effects.length > 1}
        <button
          class="button quiet square"
          aria-label="Remove effect {index + 1}"
          onclick={() => setEffects(effects.toSpliced(index, 1))}
        >
          <X />
        </button>
      {/if}
    </div>
    <RuleEffectPicker {setting} {when} {effect} onchange={(changed) => setEffects(effects.with(index, changed))} />
  {/each}
  <button
    class="button quiet"
    disabled={effects.length >= MOST_EFFECTS}
    onclick={() => setEffects([...effects, usualEffect(when)])}
  >
    <Plus />Add an effect
  </button>
  {#if !setting.units}<ProvisoPicker
      proviso={rule.proviso}
      onchange={(proviso) => onchange({ ...rule, proviso })}
    />{/if}
</div>

<style>
  .step {
    --control: 24px;
    margin-bottom: -4px;
  }
</style>
