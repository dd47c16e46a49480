<script lang="ts">
  import { SIDES, type Side } from '#shared/battle/terms';
  import { factions } from '../../ui/factions.svelte';

  let { label, knownTo, onchange }: { label: string; knownTo: readonly Side[]; onchange: (knownTo: Side[]) => void } =
    $props();

  const chosen = $derived(SIDES.filter((side) => knownTo.includes(side)).join());
  const choose = (sides: string) => onchange(SIDES.filter((side) => sides.includes(side)));
</script>

<select
  class={['field', { 'secret-text': knownTo.length < SIDES.length }]}
  aria-label={label}
  bind:value={() => chosen, choose}
>
  <option value="">Secret</option>
  {#each SIDES as side (side)}<option value={side}>Known to {factions[side].name}</option>{/each}
  <option value={SIDES.join()}>Known to both</option>
</select>
