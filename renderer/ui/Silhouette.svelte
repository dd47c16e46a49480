<script lang="ts">
  import type { Silhouette } from '#shared/battle/terms';
  import { SILHOUETTE_HEIGHT, SILHOUETTE_PATHS, SILHOUETTE_WIDTH } from './silhouettes';

  let { silhouette }: { silhouette: Silhouette } = $props();
</script>

<svg
  viewBox="0 0 {SILHOUETTE_WIDTH} {SILHOUETTE_HEIGHT}"
  width="100%"
  role="img"
  aria-label={silhouette.replace('-', ' ')}
>
  <path d={SILHOUETTE_PATHS[silhouette]} fill="currentColor" />
</svg>
