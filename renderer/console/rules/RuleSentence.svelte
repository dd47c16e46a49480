<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { SpecialRule } from '#shared/battle/model';
  import { describeRule, knowersOf, type Setting } from '#shared/battle/rule-words';
  import { SIDES } from '#shared/battle/terms';
  import { sentence } from '#shared/words';

  let { setting, rule }: { setting: Setting; rule: SpecialRule } = $props();
</script>

<span class="grow rule">
  <span class="row-of">
    <b class="grow" dir="auto">{rule.name}</b>
    {#if rule.spent}<span class="chip">Spent</span>{/if}
    {#if rule.knownTo.length < SIDES.length}<span class="small secret-text row-of who">
        <EyeOff />{knowersOf(setting, rule)}
      </span>{/if}
  </span>
  <span class="small muted" data-testid="rule-sentence">{sentence(describeRule(setting, rule))}</span>
</span>

<style>
  .rule {
    display: grid;
    overflow-wrap: anywhere;
    text-align: start;
  }
  .who {
    flex: none;
    gap: 0.3em;
  }
</style>
