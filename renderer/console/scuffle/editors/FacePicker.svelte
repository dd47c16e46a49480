<script lang="ts">
  import { HAIRS, SKINS, SUITS, withParts } from '#shared/scuffle/faces';
  import { ASTRONAUT, FACE_PARTS, type FacePart } from '#shared/scuffle/looks';
  import type { Face } from '#shared/scuffle/model';
  import Gallery from './Gallery.svelte';
  import Swatches from './Swatches.svelte';

  let { face, onchange }: { face: Face; onchange: (face: Face) => unknown } = $props();

  const TABS = [
    ['head', 'Head'],
    ['hairdo', 'Hair'],
    ['helmet', 'Helmet'],
    ['extra', 'Extra'],
    ['outfit', 'Outfit'],
  ] as const;
  const COLOURS = [
    ['skin', 'Skin', SKINS],
    ['hair', 'Hair', HAIRS],
    ['suit', 'Suit', SUITS],
  ] as const;

  let part = $state<FacePart>('head');

  const choices = $derived(
    FACE_PARTS[part].map((name) => ({
      name,
      portrait: withParts(face, { [part]: name }),
      chosen: (face.parts ?? ASTRONAUT)[part] === name,
    })),
  );
</script>

<div class="segments" role="group" aria-label="Part">
  {#each TABS as [tab, label] (tab)}
    <button class="button" aria-pressed={tab === part} onclick={() => (part = tab)}>{label}</button>
  {/each}
</div>
<Gallery {choices} rows={2} onpick={onchange} />
{#each COLOURS as [painted, label, colours] (painted)}
  <Swatches {label} {colours} chosen={face[painted]} onpick={(colour) => onchange({ ...face, [painted]: colour })} />
{/each}
