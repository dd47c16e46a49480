<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { isCovered } from '#shared/scuffle/map/cover';
  import type { Scuffle } from '#shared/scuffle/model';
  import { isolate, list } from '#shared/words';

  let { scuffle }: { scuffle: Scuffle } = $props();

  const covered = $derived([...scuffle.opponents, ...scuffle.characters].filter(({ id }) => isCovered(scuffle, id)));
</script>

{#if covered.length > 0}
  <p class="card secret secret-text small row-of" data-testid="under-cover">
    <EyeOff /><span class="grow">
      In covered rooms, so not on the TV: {list(covered.map(({ name }) => isolate(name)))}
    </span>
  </p>
{/if}
