<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { MapChange } from '#shared/scuffle/commands';
  import type { ScuffleMap } from '#shared/scuffle/model';
  import { MARKER_SIZES, STAGE_MARKER } from '#shared/scuffle/terms';
  import type { Marker } from '#shared/scuffle/views';

  interface Props {
    map: ScuffleMap | null;
    /** With none, it sizes them all. */
    chosen: Marker | undefined;
    onchange: (change: MapChange) => unknown;
  }

  let { map, chosen, onchange }: Props = $props();

  const OF_ONE = [0.5, 0.75, 1, 1.5, 2, 3, 4];
  const OF_ALL = [MARKER_SIZES.least, 1.5, 2, 2.5, 3.5, 4.5, 6, 8, 11, 15, MARKER_SIZES.most];

  const usual = $derived(map?.markerSize ?? STAGE_MARKER);
  const [sizes, now] = $derived(chosen ? [OF_ONE, chosen.across / usual] : [OF_ALL, usual]);
  const steps = $derived([
    { word: 'Smaller', Icon: Minus, size: sizes.findLast((size) => size < now - 0.01) },
    { word: 'Larger', Icon: Plus, size: sizes.find((size) => size > now + 0.01) },
  ]);

  const resize = (size: number) =>
    onchange(chosen ? { do: 'place', who: chosen.id, at: chosen.at, size } : { do: 'size-markers', across: size });
</script>

{#if chosen || map}
  <div class="row-of" role="group" aria-label="Size of markers" data-repeats>
    <bdi class="muted one-line">{chosen?.name ?? 'All markers'}</bdi>
    {#each steps as { word, Icon, size } (word)}
      <button
        class="button square"
        aria-label={word}
        title={word}
        disabled={!size}
        onclick={() => size && resize(size)}
      >
        <Icon />
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    min-width: 0;
    max-width: 13em;
    gap: var(--space-1);
    margin-left: auto;
  }
</style>
