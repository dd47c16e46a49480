<script lang="ts">
  import { untrack } from 'svelte';
  import { boxAround } from '#shared/geometry/points';
  import type { Marker, ScufflePublicView } from '#shared/scuffle/views';
  import { loadMap } from '../../board/maps/map-images';
  import { markerScene } from '../../board/markers/scene';
  import type { Mark } from '../../board/marks';
  import FramedBoard from '../FramedBoard.svelte';

  let { view, markers }: { view: ScufflePublicView; markers: readonly Marker[] } = $props();

  /** Room round what is revealed, in centimetres, and the pixels a side at which a new picture is first unpacked. */
  const [RIM, FIRST_PIXELS] = [1.5, 2000];

  const latest = $derived(view.map?.table);
  /** It stays up until the next one's picture has come, or the map would blink at every door. */
  let loaded = $state.raw(untrack(() => latest));
  const isSameMap = $derived(loaded?.picture && loaded.width === latest?.width && loaded.height === latest.height);
  const table = $derived(latest?.picture && isSameMap ? loaded : latest);
  const map = $derived(view.map && table && { ...view.map, table });

  $effect(() => {
    const next = latest;
    if (next)
      void loadMap(next, FIRST_PIXELS / Math.max(next.width, next.height)).then(
        () => next === latest && (loaded = next),
      );
  });

  const scene = $derived(markerScene(markers, { backdrop: view.backdrop, map }));
  const within = $derived(view.map && boxAround(view.map.revealed.flat(), RIM));
  const ringed = $derived(view.attempt?.hero ?? markers.find(({ name }) => name === view.scene?.speech?.name)?.id);
  const marks: Mark[] = $derived(
    ringed !== undefined && markers.some(({ id }) => id === ringed)
      ? [{ kind: 'ring', figure: ringed, tone: 'go' }]
      : [],
  );
</script>

<FramedBoard {scene} {marks} {within} />
