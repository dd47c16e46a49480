<script lang="ts">
  import { areaNames } from '#shared/battle/areas';
  import type { When } from '#shared/battle/model';
  import type { Setting } from '#shared/battle/rule-words';
  import { SIDES } from '#shared/battle/terms';
  import { WHEN_KINDS, whenRule } from '#shared/battle/when-table';
  import { factions } from '../../ui/factions.svelte';
  import TypeToggles from '../editing/TypeToggles.svelte';
  import Stepper from '../shell/Stepper.svelte';
  import { asNamed, type Named } from './names';
  import NameSelect from './NameSelect.svelte';

  interface Props {
    setting: Setting;
    when: When;
    units: Named[];
    /** The first turn that is still to begin. */
    nextTurn: number;
    onchange: (when: When) => void;
  }

  let { setting, when, units, nextTurn, onchange }: Props = $props();

  const areas = $derived(areaNames(setting));
  const setKind = (is: When['is']) =>
    onchange(whenRule({ is }).fresh({ turn: nextTurn, area: areas[0] ?? '', unit: units[0]?.value ?? 'nobody' }));
</script>

<div class="stack" role="group" aria-label="When">
  <div class="row-of">
    <select class="field" aria-label="When it fires" bind:value={() => when.is, setKind}>
      {#each WHEN_KINDS as is (is)}<option value={is}>{whenRule({ is }).label}</option>{/each}
    </select>
    {#if when.is === 'turn'}
      <Stepper label="Turn" value={when.turn} min={1} max={9999} onchange={(turn) => onchange({ is: 'turn', turn })} />
    {:else if when.is === 'enter'}
      {const entry = $derived(when)}
      <NameSelect
        label="Which area"
        value={entry.area}
        among={asNamed(areas)}
        onchange={(area) => onchange({ ...entry, area })}
      />
    {:else if when.is === 'destroyed'}
      <NameSelect
        label="Which unit"
        value={when.unit}
        among={units}
        onchange={(unit) => onchange({ is: 'destroyed', unit })}
      />
    {/if}
  </div>
  {#if when.is === 'enter'}
    {const entry = $derived(when)}
    <div class="row-of">
      <select
        class="field"
        aria-label="Of which side"
        bind:value={() => entry.side, (side) => onchange({ ...entry, side })}
      >
        <option value={null}>Either side</option>
        {#each SIDES as side (side)}<option value={side}>{factions[side].name}</option>{/each}
      </select>
      <TypeToggles
        label="Which types set it off"
        types={entry.types}
        onchange={(types) => onchange({ ...entry, types })}
      />
    </div>
  {:else if when.is === 'turn'}
    <p class="small muted">Both sides’ turns count, and the first is 1.</p>
  {/if}
</div>
