<script lang="ts">
  // A scuffle in one picture: whoever was in it, in front of its backdrop.
  import type { Face } from '#shared/campaign/journal';
  import { backdropUrl } from '../../ui/scuffle/backdrop';
  import Portrait from '../../ui/scuffle/Portrait.svelte';
  import Rays from '../../ui/scuffle/Rays.svelte';

  let { backdrop, faces }: { backdrop: string | null; faces: Face[] } = $props();

  const MOST_FACES = 8;

  /** The opponents come last, and the crew is listed elsewhere too. */
  const shown = $derived(faces.slice(-MOST_FACES));
</script>

{#if backdrop}<img src={backdropUrl(backdrop)} alt="" />{:else}<Rays />{/if}
<div style:--faces={shown.length}>
  {#each shown as { portrait, out }, index (index)}
    <span><Portrait {portrait} mood={out ? 'out' : 'ready'} /></span>
  {/each}
</div>

<style>
  img,
  div {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    container-type: size;
  }
  /* As large as they can be: in one row, or else in two. */
  span {
    display: flex;
    width: max(min(94cqw / var(--faces), 80cqh), min(94cqw / round(up, var(--faces) / 2), 46cqh));
    filter: drop-shadow(0 0.1rem 0.2rem #000a);
  }
</style>
