<script lang="ts">
  import type { Snippet } from 'svelte';
  import { BACKDROPS, isDrawn, type Backdrop } from '#shared/scuffle/looks';
  import type { PreparedScene } from '#shared/scuffle/model';
  import { backdropUrl } from '../../../ui/scuffle/backdrop';
  import Rays from '../../../ui/scuffle/Rays.svelte';
  import PictureButton from '../editors/PictureButton.svelte';

  type Setting = Pick<PreparedScene, 'backdrop' | 'board'>;

  interface Props {
    setting: Setting;
    onchange: (changes: Partial<Setting>) => unknown;
    /** The choice of a map. */
    children: Snippet;
  }

  let { setting, onchange, children }: Props = $props();

  const NAMES: Record<Backdrop, string> = {
    bridge: 'A starship’s bridge',
    cave: 'A crystal cave',
    desert: 'A desert of two suns',
    jungle: 'A mushroom jungle',
    city: 'A neon city',
    space: 'Deep space',
  };

  const { backdrop } = $derived(setting);
  const picture = $derived(backdrop === null || isDrawn(backdrop) ? null : backdrop);
</script>

<div class="segments" role="group" aria-label="On the TV">
  <button class="button" aria-pressed={!setting.board} onclick={() => onchange({ board: false })}>
    Theatre of the mind
  </button>
  <button class="button" aria-pressed={setting.board} onclick={() => onchange({ board: true })}>
    Markers on a board
  </button>
</div>
<div class="backdrops" role="group" aria-label="Backdrop">
  <button
    aria-label="No backdrop"
    title="No backdrop"
    aria-pressed={backdrop === null}
    onclick={() => onchange({ backdrop: null })}
  >
    <Rays />
  </button>
  {#each BACKDROPS as name (name)}
    <button title={NAMES[name]} aria-pressed={backdrop === name} onclick={() => onchange({ backdrop: name })}>
      <img src={backdropUrl(name)} alt={NAMES[name]} />
    </button>
  {/each}
  {#if picture}<img class="own" src={backdropUrl(picture)} alt="The backdrop" />{/if}
</div>
<div class="row-of">
  <PictureButton label="Use a picture" use="backdrop" onpick={(own) => onchange({ backdrop: own })} />
  {@render children()}
</div>

<style>
  .backdrops {
    display: grid;
    flex: none;
    grid-template-columns: repeat(auto-fill, minmax(5em, 1fr));
    gap: 6px;
  }
  .backdrops button,
  img {
    position: relative;
    width: 100%;
    aspect-ratio: 16 / 9;
    border-radius: var(--radius-chip);
    object-fit: cover;
  }
  .own,
  .backdrops [aria-pressed='true']:not(:focus-visible) {
    box-shadow: 0 0 0 3px var(--go);
  }
</style>
