<script lang="ts">
  import { messageOf } from '#shared/result';
  import type { Anchor } from '../shell/anchor';
  import { ask } from '../shell/client';
  import Popover from '../shell/Popover.svelte';
  import PhotoButtons from '../tv/PhotoButtons.svelte';

  let { night, at, onclose }: { night: string; at: Anchor; onclose: () => void } = $props();

  const photo = $derived(ask('photo.of-night', { night }));
</script>

<Popover {at} label="Picture of the night" {onclose}>
  <div>
    {#await photo}
      <p class="muted">Painting the night…</p>
    {:then taken}
      {#if taken.ok}
        <img src="data:image/png;base64,{taken.value.png}" alt="The night’s games" />
      {:else}
        <p class="muted">{taken.error}</p>
      {/if}
    {:catch error}
      <p class="refuse-text" role="alert">{messageOf(error)}</p>
    {/await}
  </div>
  <p class="small muted">It holds only what the players have seen.</p>
  <PhotoButtons take={() => photo} />
</Popover>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    border-radius: var(--radius-control);
    aspect-ratio: 16 / 9;
    background: var(--bg);
    overflow: hidden;
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
</style>
