<script lang="ts">
  import type { MapChange } from '#shared/scuffle/commands';
  import { mapChanged } from '#shared/scuffle/map/changes';
  import { markersOf, newPlaces } from '#shared/scuffle/map/markers';
  import { privacy } from '../../secrets/privacy.svelte';
  import Dialog from '../../shell/Dialog.svelte';
  import type { SceneDraft } from '../prepare/scene-draft.svelte';
  import MapChoice from './MapChoice.svelte';
  import MarkerBoard from './MarkerBoard.svelte';

  let { draft }: { draft: SceneDraft } = $props();

  let isOpen = $state(false);
  const { scene, shelf } = $derived(draft);
  const staged = $derived({ ...scene, heroes: shelf?.party.crew ?? [], markers: scene.markers ?? [] });
  const close = () => (isOpen = false);

  function change(made: MapChange): void {
    const after = { ...staged, ...mapChanged(staged, made) };
    draft.change({ map: after.map, board: after.board, markers: [...after.markers, ...newPlaces(after)] });
  }
</script>

<MapChoice map={scene.map} onchoose={(map) => change({ do: 'set-map', map })} onopen={() => (isOpen = true)} />
{#if isOpen && scene.map && !privacy.on}
  <Dialog
    label="Set the map up"
    title={scene.map.name}
    subtitle="Reveal where the crew starts. An opponent in a covered room stays off the TV until that is revealed."
    keys={{ 'ctrl+z': () => draft.undo(), 'ctrl+shift+z': () => draft.redo(), 'ctrl+y': () => draft.redo() }}
    onclose={close}
  >
    <MarkerBoard {staged} markers={markersOf(staged)} layer="anywhere" onchange={change} ondone={close}>
      <button class="button main" onclick={close}>Done</button>
    </MarkerBoard>
  </Dialog>
{/if}
