<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { isCovered } from '#shared/scuffle/map/cover';
  import type { Scuffle } from '#shared/scuffle/model';
  import { isolate, list } from '#shared/words';

  let { scuffle }: { scuffle: Scuffle } = $props();

  const MOST_NAMED = 3;

  const covered = $derived([...scuffle.opponents, ...scuffle.characters].filter(({ id }) => isCovered(scuffle, id)));
  const names = $derived(list(covered.map(({ name }) => isolate(name))));
</script>

{#if covered.length > 0}
  <p class="card secret secret-text small row-of" title={names} data-testid="under-cover">
    <EyeOff /><span class="grow">
      {#if covered.length > MOST_NAMED}{covered.length} are in covered rooms, so not on the TV{:else}In covered rooms,
        so not on the TV: {names}{/if}
    </span>
  </p>
{/if}
