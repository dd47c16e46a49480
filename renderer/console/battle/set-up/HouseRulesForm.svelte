<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';
  import {
    describeHouseRules,
    HOUSE_RULE_NAMES,
    HOUSE_RULES,
    houseRulesIn,
    type HouseRules,
  } from '#shared/battle/house-rules';
  import { PRINTED } from '#shared/battle/rule-numbers';
  import { capitalise } from '#shared/words';
  import Stepper from '../../shell/Stepper.svelte';

  interface Props {
    figures: HouseRules;
    onchange: (changes: HouseRules) => void;
    /** Shown under the figures. */
    children?: Snippet;
  }

  let { figures, onchange, children }: Props = $props();

  let open = $state(false);
  const changed = $derived(houseRulesIn(figures));
  const summary = $derived(describeHouseRules(figures).join(', '));

  const reset = () =>
    onchange(Object.fromEntries(HOUSE_RULE_NAMES.flatMap((name) => (name in changed ? [[name, PRINTED[name]]] : []))));
</script>

<section class="card stack" aria-label="House rules">
  <button class="row-of" aria-expanded={open} onclick={() => (open = !open)}>
    <span class="grow">
      <b>House rules</b><span class={['small', summary ? 'go-text' : 'muted']}>
        {capitalise(summary) || 'None: as printed.'}
      </span>
    </span>
    {#if open}<ChevronDown />{:else}<ChevronRight />{/if}
  </button>
  {#if open}
    <div class="stack" {@attach (form) => form.scrollIntoView({ block: 'nearest' })}>
      {#each HOUSE_RULE_NAMES as name (name)}
        {const { label, means, min, max } = HOUSE_RULES[name]}
        <div class="row-of">
          <span class="grow">
            <b class={{ 'go-text': name in changed }}>{label}</b>
            <span class="small muted">{name in changed ? `Printed: ${PRINTED[name]}.` : means}</span>
          </span>
          <Stepper
            {label}
            {min}
            {max}
            value={figures[name] ?? PRINTED[name]}
            onchange={(to) => onchange({ [name]: to })}
          />
        </div>
      {/each}
      <button class="button" disabled={!summary} onclick={reset}>Back to the printed game</button>
      {@render children?.()}
    </div>
  {/if}
</section>

<style>
  [aria-expanded] {
    text-align: left;
  }
  .small {
    display: block;
  }
</style>
