<script lang="ts">
  import type { HomeView } from '#shared/campaign/views';

  let { home }: { home: HomeView } = $props();
</script>

{#each home.problems as problem (problem)}
  <p class="warning" role="alert">{problem} It has been left as it is.</p>
{/each}
