<script lang="ts">
  import type { HomeView } from '#shared/campaign/views';

  let { home }: { home: HomeView } = $props();
</script>
