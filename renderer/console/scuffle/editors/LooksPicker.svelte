<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { faceFor, randomFace } from '#shared/scuffle/faces';
  import type { Portrait } from '#shared/scuffle/model';
  import CreaturePicker from './CreaturePicker.svelte';
  import FacePicker from './FacePicker.svelte';
  import PictureButton from './PictureButton.svelte';

  let { portrait, onchange }: { portrait: Portrait; onchange: (portrait: Portrait) => unknown } = $props();

  let person = $derived(portrait.kind === 'face');
</script>

<!-- For one who may be a person, a creature or a picture. -->
<div class="segments" role="group" aria-label="Kind of face">
  <button class="button" aria-pressed={person} onclick={() => (person = true)}>A person</button>
  <button class="button" aria-pressed={!person} onclick={() => (person = false)}>A creature</button>
</div>
{#if person}
  <FacePicker face={portrait.kind === 'face' ? portrait : faceFor(0)} {onchange} />
{:else}
  <CreaturePicker {portrait} {onchange} />
{/if}
<footer class="row-of">
  <PictureButton label="Use a picture" use="portrait" onpick={(picture) => onchange({ kind: 'picture', picture })} />
  {#if person}<button class="button" onclick={() => onchange(randomFace(Math.random))}><Shuffle />Shuffle</button>{/if}
</footer>
