<script lang="ts" module>
  import type { RuleEffect, UnitEffect, When } from '#shared/battle/model';
  import { UNIT_TYPES } from '#shared/battle/terms';

  export const usualEffect = (when: When): UnitEffect => ({
    kind: 'damage',
    amount: { die: 6 },
    whom: when.is === 'enter' ? { who: 'entering' } : { who: 'every', side: 'red', types: [...UNIT_TYPES] },
  });
</script>

<script lang="ts">
  import { areaNames } from '#shared/battle/areas';
  import { EFFECT_KINDS, EFFECTS, TABLE_EFFECT_KINDS, TABLE_EFFECTS } from '#shared/battle/effect-table';
  import type { Setting } from '#shared/battle/rule-words';
  import { LONGEST_NAME } from '#shared/names';
  import { factions } from '../../ui/factions.svelte';
  import { asKind } from '../editing/effect-kinds';
  import EffectPicker from '../editing/EffectPicker.svelte';
  import { onTyped } from '../shell/half-typed';
  import FlagField from '../editing/FlagField.svelte';
  import { objectsFor } from './names';
  import NameSelect from './NameSelect.svelte';

  interface Props {
    setting: Setting;
    when: When;
    effect: RuleEffect;
    onchange: (effect: RuleEffect) => void;
  }

  let { setting, when, effect: shown, onchange }: Props = $props();

  function setKind(chosen: RuleEffect['kind']): void {
    const ofTable = TABLE_EFFECT_KINDS.find((kind) => kind === chosen);
    const ofUnits = EFFECT_KINDS.find((kind) => kind === chosen) ?? 'note';
    if (ofTable) onchange({ kind: ofTable, what: objectsFor(setting, ofTable)[0]?.value ?? '' });
    else onchange(asKind('whom' in shown ? shown : usualEffect(when), ofUnits, factions));
  }
</script>

{#snippet kinds()}
  <select class="field" aria-label="What happens" bind:value={() => shown.kind, setKind}>
    <optgroup label="To units">
      {#each EFFECT_KINDS as kind (kind)}<option value={kind}>{EFFECTS[kind].label}</option>{/each}
    </optgroup>
    <optgroup label="To the battle">
      {#each TABLE_EFFECT_KINDS as kind (kind)}<option value={kind}>{TABLE_EFFECTS[kind].label}</option>{/each}
      <option value="note">A note, applied by hand</option>
    </optgroup>
  </select>
{/snippet}

{#if 'what' in shown}
  {const { kind, what } = $derived(shown)}
  {const { takes } = $derived(TABLE_EFFECTS[kind])}
  <div class="stack" role="group" aria-label="Effect">
    {@render kinds()}
    {#if takes === 'text'}
      <input
        class="field"
        aria-label="Announcement"
        maxlength={LONGEST_NAME}
        dir="auto"
        value={what}
        {@attach onTyped(({ value }) => onchange({ kind, what: value.trim() }))}
      />
    {:else if takes === 'flag'}
      <FlagField label="Which flag" value={what} onchange={(flag) => onchange({ kind, what: flag })} />
    {:else}
      <NameSelect
        label="Which {takes}"
        value={what}
        among={objectsFor(setting, kind)}
        onchange={(to) => onchange({ kind, what: to })}
      />
    {/if}
  </div>
{:else}
  <EffectPicker
    effect={shown}
    of={when.is === 'enter' ? 'enter-rule' : 'rule'}
    areas={areaNames(setting)}
    {kinds}
    {onchange}
  />
{/if}
