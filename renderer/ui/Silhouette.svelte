<script lang="ts">
  import type { Silhouette } from '#shared/battle/terms';
  import { pictureUrl } from '#shared/pictures';
  import { SILHOUETTE_HEIGHT, SILHOUETTE_PATHS, SILHOUETTE_WIDTH } from './silhouettes';

  let { silhouette, picture }: { silhouette: Silhouette; picture?: string } = $props();

  let missing = $state<string>();
</script>

{#if picture && picture !== missing}
  <img
    src={pictureUrl(picture)}
    alt={silhouette.replace('-', ' ')}
    draggable="false"
    style:width="100%"
    style:aspect-ratio="{SILHOUETTE_WIDTH} / {SILHOUETTE_HEIGHT}"
    style:object-fit="cover"
    style:border-radius="0.25em"
    onerror={() => (missing = picture)}
  />
{:else}
  <svg
    viewBox="0 0 {SILHOUETTE_WIDTH} {SILHOUETTE_HEIGHT}"
    width="100%"
    role="img"
    aria-label={silhouette.replace('-', ' ')}
  >
    <path d={SILHOUETTE_PATHS[silhouette]} fill="currentColor" />
  </svg>
{/if}
