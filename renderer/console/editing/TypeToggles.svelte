<script lang="ts">
  import { TYPE_NAMES, UNIT_TYPES, type UnitType } from '#shared/battle/terms';
  import { capitalise } from '#shared/words';

  let { label, types, onchange }: { label: string; types: readonly UnitType[]; onchange: (types: UnitType[]) => void } =
    $props();

  function toggle(type: UnitType): void {
    const among = UNIT_TYPES.filter((each) => types.includes(each) !== (each === type));
    if (among.length > 0) onchange(among);
  }
</script>

<div class="segments" role="group" aria-label={label}>
  {#each UNIT_TYPES as type (type)}
    <button type="button" class="button" aria-pressed={types.includes(type)} onclick={() => toggle(type)}>
      {capitalise(TYPE_NAMES[type])}
    </button>
  {/each}
</div>
