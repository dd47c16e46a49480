<script lang="ts">
  // A troop as it stands on the table: its own picture, its counter's silhouette, or its models.
  import type { Side } from '#shared/battle/terms';
  import { factions } from './factions.svelte';
  import type { Troop } from './models/paint';
  import { portraitOf } from './models/portrait';
  import Silhouette from './Silhouette.svelte';

  interface Props {
    troop: Troop & { picture?: string };
    side?: Side;
    /** How finely it is painted: the pixels along its longer side. */
    pixels?: number;
  }

  let { troop, side = 'blue', pixels = 112 }: Props = $props();
</script>

{#if troop.picture || troop.family === 'counter'}
  <Silhouette silhouette={troop.silhouette} picture={troop.picture} />
{:else}
  <img
    src={portraitOf(troop, side, factions[side].colours, pixels)}
    alt={troop.silhouette.replace('-', ' ')}
    draggable="false"
  />
{/if}

<style>
  img {
    display: block;
    width: 100%;
    aspect-ratio: var(--miniature-shape, 4 / 3);
    object-fit: contain;
  }
</style>
