<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { Proviso } from '#shared/flags';
  import FlagField from './FlagField.svelte';

  let { proviso, onchange }: { proviso?: Proviso; onchange: (proviso: Proviso | undefined) => void } = $props();

  /** It is chosen before there is a flag to save it with. */
  let is = $derived<Proviso['is'] | 'always'>(proviso?.is ?? 'always');

  function choose(chosen: typeof is): void {
    is = chosen;
    if (proviso) onchange(chosen === 'always' ? undefined : { ...proviso, is: chosen });
  }
</script>

<div class="row-of" data-testid="proviso" data-secret>
  {#if is === 'always'}
    <button class="button quiet grow" title="Have a flag of the campaign switch it" onclick={() => choose('only if')}>
      <Flag />Tie it to a flag
    </button>
  {:else}
    {const chosen = $derived(is)}
    <select class="field" aria-label="When it is there" bind:value={() => is, choose}>
      <option value="only if">Only if</option>
      <option value="unless">Unless</option>
      <option value="always">Always</option>
    </select>
    <FlagField label="Which flag" value={proviso?.flag} onchange={(flag) => onchange({ is: chosen, flag })} />
  {/if}
</div>

<style>
  select {
    width: 6.4em;
    flex: none;
    padding-right: 0;
  }
</style>
