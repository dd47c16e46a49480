<script lang="ts">
  import { isSameName } from '#shared/battle/areas';
  import type { Named } from './names';

  let {
    label,
    value,
    among,
    onchange,
  }: { label: string; value: string; among: Named[]; onchange: (value: string) => void } = $props();

  const chosen = $derived(among.find((each) => isSameName(each.value, value)));
</script>

<select
  class={['field', { 'refuse-text': !chosen }]}
  aria-label={label}
  bind:value={() => chosen?.value ?? value, onchange}
>
  {#if !chosen}<option {value}>{among.length > 0 ? 'Choose one' : 'There is none yet'}</option>{/if}
  {#each among as each (each.value)}<option value={each.value}>{each.label}</option>{/each}
</select>
