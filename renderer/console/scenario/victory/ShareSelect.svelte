<script lang="ts">
  import { shareWords, USUAL_SHARES } from '#shared/battle/shares';
  import { capitalise } from '#shared/words';

  let { label, share, onchange }: { label: string; share: number; onchange: (share: number) => void } = $props();

  const shares = $derived([...new Set([...USUAL_SHARES, share])].sort((a, b) => a - b));
</script>

<select
  class="field"
  aria-label={label}
  value={String(share)}
  onchange={({ currentTarget }) => onchange(Number(currentTarget.value))}
>
  {#each shares as each (each)}<option value={String(each)}>{capitalise(shareWords(each))}</option>{/each}
</select>

<style>
  select {
    width: auto;
    flex: none;
  }
</style>
