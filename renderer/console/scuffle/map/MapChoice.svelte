<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import X from '@lucide/svelte/icons/x';
  import type { ScuffleMap } from '#shared/scuffle/model';
  import { privacy } from '../../secrets/privacy.svelte';

  interface Props {
    map: ScuffleMap | null | undefined;
    onchoose: (map: ScuffleMap | null) => unknown;
    /** Opens the map, to reveal it and place the markers. */
    onopen: () => void;
  }

  let { map, onchoose, onopen }: Props = $props();

  let choosing = $state(false);

  function choose(chosen: ScuffleMap): void {
    choosing = false;
    void Promise.resolve(onchoose(chosen)).then(onopen);
  }
</script>

{#if map}
  <button class="button name" disabled={privacy.on} title="Reveal rooms and place the markers" onclick={onopen}>
    <MapIcon /><bdi class="one-line">{privacy.on ? 'The map' : map.name}</bdi>
  </button>
  <button class="button square" aria-label="Put the map away" title="Put the map away" onclick={() => onchoose(null)}>
    <X />
  </button>
{:else}
  <button class="button" disabled={privacy.on} onclick={() => (choosing = true)}><MapIcon />Play on a map</button>
{/if}
{#if choosing && !privacy.on}
  {#await import('./MapChooser.svelte') then { default: MapChooser }}
    <MapChooser onchoose={choose} onclose={() => (choosing = false)} />
  {/await}
{/if}

<style>
  .name {
    min-width: 0;
    flex: 0 1 auto;
  }
</style>
