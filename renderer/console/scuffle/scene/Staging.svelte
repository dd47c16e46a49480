<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { pictureUrl } from '#shared/pictures';
  import type { PreparedScene } from '#shared/scuffle/model';
  import PictureButton from '../editors/PictureButton.svelte';

  type Setting = Pick<PreparedScene, 'backdrop' | 'board'>;

  let { setting, onchange }: { setting: Setting; onchange: (changes: Partial<Setting>) => unknown } = $props();
</script>

<div class="segments" role="group" aria-label="On the TV">
  <button class="button" aria-pressed={!setting.board} onclick={() => onchange({ board: false })}>
    Theatre of the mind
  </button>
  <button class="button" aria-pressed={setting.board} onclick={() => onchange({ board: true })}>
    Markers on a board
  </button>
</div>
<div class="row-of">
  {#if setting.backdrop}<img src={pictureUrl(setting.backdrop)} alt="The backdrop" />{/if}
  <PictureButton
    label={setting.backdrop ? 'Change' : 'Add a backdrop picture'}
    use="backdrop"
    onpick={(backdrop) => onchange({ backdrop })}
  />
  {#if setting.backdrop}<button class="button quiet" onclick={() => onchange({ backdrop: null })}>
      <X />No backdrop
    </button>{/if}
</div>

<style>
  img {
    width: 5em;
    aspect-ratio: 16 / 9;
    border-radius: var(--radius-chip);
    object-fit: cover;
  }
</style>
