<script lang="ts">
  import Image from '@lucide/svelte/icons/image';
  import type { Profile } from '#shared/battle/model';
  import { FAMILIES, SILHOUETTES, type Family, type Silhouette } from '#shared/battle/terms';
  import type { Base } from '#shared/geometry/bases';
  import { capitalise } from '#shared/words';
  import Miniature from '../../ui/Miniature.svelte';
  import { keepPictureFile, LONGEST } from '../shell/picture-file';

  interface Props {
    troop: Profile;
    onpick: (changes: Partial<Profile>) => void;
    onfamily: (family: Family) => void;
    /** Gives the troop's family to the whole roster. Absent if they all have it already. */
    onshare?: () => void;
  }

  let { troop, onpick, onfamily, onshare }: Props = $props();

  const FAMILY_NAMES: Record<Family, string> = { human: 'Humans', swarm: 'Swarm', robot: 'Robots', counter: 'Counter' };
  const BASES: Record<Silhouette, Base> = {
    infantry: { width: 4, depth: 2 },
    'heavy-infantry': { width: 4, depth: 2 },
    tank: { width: 5, depth: 3 },
    'light-vehicle': { width: 4, depth: 3 },
    artillery: { width: 5, depth: 3 },
    walker: { diameter: 5 },
  };

  const { family = 'human' } = $derived(troop);

  let input: HTMLInputElement;

  async function picked(): Promise<void> {
    // The referee may be on another row by the time that a large photo is ready.
    const [file, deliver] = [input.files?.[0], onpick];
    input.value = '';
    if (file) deliver({ picture: await keepPictureFile(file, LONGEST.portrait) });
  }
</script>

<div class="families" role="group" aria-label="Family of models">
  {#each FAMILIES as each (each)}
    <button class="button small" aria-pressed={each === family} onclick={() => onfamily(each)}>
      {FAMILY_NAMES[each]}
    </button>
  {/each}
</div>
<div class="figures">
  {#each SILHOUETTES as silhouette (silhouette)}
    <button
      class="button small"
      aria-pressed={!troop.picture && troop.silhouette === silhouette}
      onclick={() => onpick({ silhouette, picture: undefined })}
    >
      <span aria-hidden="true">
        <Miniature troop={{ silhouette, family, base: BASES[silhouette] }} pixels={160} />
      </span>{capitalise(silhouette.replace('-', ' '))}
    </button>
  {/each}
</div>
<button class="button" onclick={() => input.click()}>
  <Image />{troop.picture ? 'Use another picture' : 'Use a picture of your model'}
</button>
{#if onshare}<button class="button" onclick={onshare}>Use this family for the whole roster</button>{/if}
<input type="file" accept="image/*" hidden bind:this={input} onchange={picked} />

<style>
  .families,
  .figures {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-1);
  }
  .families {
    grid-template-columns: repeat(4, 1fr);
  }
  .figures button {
    flex-direction: column;
    padding: var(--space-2) 0;
  }
  span {
    width: 6.5em;
  }
</style>
