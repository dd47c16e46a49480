<script lang="ts">
  import type { Likeness } from '#shared/campaign/journal';
  import Portrait from '../ui/scuffle/Portrait.svelte';
  import Thumbnail from './Thumbnail.svelte';

  let { likeness }: { likeness: Likeness } = $props();
</script>

{#if likeness && 'scene' in likeness}
  <Thumbnail scene={likeness.scene} />
{:else}
  <span class={{ face: likeness }}>
    {#if likeness}<Portrait portrait={likeness.portrait} />{/if}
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
