<script lang="ts">
  /** Each is a label and its value. Whatever holds the list styles it. */
  let { facts }: { facts: readonly (readonly string[])[] } = $props();
</script>

<dl>
  {#each facts as [label, value] (label)}
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>
