<script lang="ts">
  import type { Marker, ScufflePublicView } from '#shared/scuffle/views';
  import { Measured } from '../../ui/measured.svelte';
  import MarkerBoard from './MarkerBoard.svelte';
  import Strips from './Strips.svelte';

  let { view, markers }: { view: ScufflePublicView; markers: readonly Marker[] } = $props();

  /** In a place that is wider than this for its height, the board is larger with the strips beside it than beneath. */
  const WIDE = 2.1;

  const measured = new Measured();
  const { width, height } = $derived(measured);

  const upright = $derived(width > WIDE * height);
</script>

<div class={['centre', { upright }]} {@attach measured.watch}>
  <div class="board"><MarkerBoard {view} {markers} /></div>
  <Strips {view} shape={upright ? 'narrow' : 'wide'} />
</div>

<style>
  .centre {
    display: grid;
    grid-template: minmax(0, 1fr) 6.6rem / minmax(0, 1fr);
    gap: 0.2rem;
    height: 100%;
  }
  .upright {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 14.5rem;
  }
</style>
