<script lang="ts">
  import type { GameThumbnail } from '#shared/campaign/journal';
  import Portrait from '../ui/scuffle/Portrait.svelte';
  import Thumbnail from './Thumbnail.svelte';

  let { thumbnail }: { thumbnail: GameThumbnail } = $props();
</script>

{#if thumbnail && 'scene' in thumbnail}
  <Thumbnail scene={thumbnail.scene} />
{:else}
  <span class={{ face: thumbnail }}>
    {#if thumbnail}<Portrait portrait={thumbnail.portrait} />{/if}
  </span>
{/if}

<style>
  span {
    display: block;
    aspect-ratio: 1;
    border-radius: 12%;
    background: var(--panel);
    overflow: hidden;
  }
  .face {
    background: var(--toon-sky);
  }
</style>
