<script lang="ts">
  import { HIDES } from '#shared/scuffle/faces';
  import { CREATURES } from '#shared/scuffle/looks';
  import type { Portrait } from '#shared/scuffle/model';
  import Gallery from './Gallery.svelte';
  import Swatches from './Swatches.svelte';

  let { portrait, onchange }: { portrait: Portrait; onchange: (portrait: Portrait) => unknown } = $props();

  const drawn = $derived(portrait.kind === 'creature' ? portrait : null);
  const choices = $derived(
    CREATURES.map((creature) => ({
      name: `Looks like the ${creature}`,
      portrait: { kind: 'creature', creature, colour: drawn?.colour ?? HIDES[0] } as const,
      chosen: creature === drawn?.creature,
    })),
  );
</script>

<Gallery {choices} rows={3} onpick={onchange} />
{#if drawn}
  <Swatches label="Colour" colours={HIDES} chosen={drawn.colour} onpick={(colour) => onchange({ ...drawn, colour })} />
{/if}
