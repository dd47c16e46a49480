<script lang="ts">
  import type { Side } from '#shared/battle/terms';
  import { factions } from '../../ui/factions.svelte';

  let { side }: { side: Side } = $props();
</script>

<!-- Heads a side's row of controls. Both sides' are of one width, so that the rows line up. -->
<b class={[`${side}-text`, { named: factions.red.named || factions.blue.named }]}>{factions[side].tag}</b>

<style>
  b {
    width: 2.6em;
  }
  .named {
    width: 5.6em;
    flex: none;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
</style>
