<script lang="ts">
  import Chevrons from '@lucide/svelte/icons/chevrons-up';
</script>

<span role="img" aria-label="Veteran" title="Veteran: its recovery die is one size larger, up to a d12">
  <Chevrons size="1em" strokeWidth={3.5} />
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    color: var(--gumption);
    vertical-align: -0.12em;
  }
</style>
