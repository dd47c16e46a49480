<script lang="ts">
  import type { Table } from '#shared/battle/model';

  let { table, keeps = $bindable() }: { table: Table; keeps: boolean } = $props();
</script>

{#if table.terrain.length + table.walls.length > 0}
  <label class="row-of">
    <input type="checkbox" bind:checked={keeps} />Keep the terrain and walls now on the table
  </label>
{/if}
