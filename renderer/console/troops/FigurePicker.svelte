<script lang="ts">
  import Image from '@lucide/svelte/icons/image';
  import type { Profile } from '#shared/battle/model';
  import { SILHOUETTES } from '#shared/battle/terms';
  import { capitalise } from '#shared/words';
  import Silhouette from '../../ui/Silhouette.svelte';
  import { keepPictureFile, LONGEST } from '../shell/picture-file';

  let { troop, onpick }: { troop: Profile; onpick: (changes: Partial<Profile>) => void } = $props();

  let input: HTMLInputElement;

  async function picked(): Promise<void> {
    // The referee may be on another row by the time that a large photo is ready.
    const [file, deliver] = [input.files?.[0], onpick];
    input.value = '';
    if (file) deliver({ picture: await keepPictureFile(file, LONGEST.portrait) });
  }
</script>

<div class="figures">
  {#each SILHOUETTES as silhouette (silhouette)}
    <button
      class="button small"
      aria-pressed={!troop.picture && troop.silhouette === silhouette}
      onclick={() => onpick({ silhouette, picture: undefined })}
    >
      <span aria-hidden="true"><Silhouette {silhouette} /></span>{capitalise(silhouette.replace('-', ' '))}
    </button>
  {/each}
</div>
<button class="button" onclick={() => input.click()}>
  <Image />{troop.picture ? 'Use another picture' : 'Use a picture of your model'}
</button>
<input type="file" accept="image/*" hidden bind:this={input} onchange={picked} />

<style>
  .figures {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-1);
  }
  .figures button {
    flex-direction: column;
    padding: var(--space-2) 0;
  }
  span {
    width: 4.5em;
  }
</style>
