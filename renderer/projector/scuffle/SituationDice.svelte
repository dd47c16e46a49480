<script lang="ts">
  import type { HeroShown } from '#shared/scuffle/views';
  import DieFace from '../../ui/DieFace.svelte';

  let { faces, kept }: Pick<HeroShown, 'faces' | 'kept'> = $props();
</script>

<div>
  {#each faces as face, index (index)}
    <span class={{ awaited: face === null, dropped: kept !== null && index !== faces.indexOf(kept) }}>
      <DieFace die={6} {face} />
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    align-items: end;
    justify-content: center;
  }
  span {
    display: flex;
  }
  /* Over a portrait a see-through die cannot be read, so these are solid. */
  .dropped {
    font-size: 0.75em;
    --paper: var(--text-2);
  }
  .awaited {
    border-radius: 0.5em;
    background: var(--ink);
    --text: transparent;
  }
</style>
