<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import type { ScenarioSummary } from '#shared/battle/choices';
  import type { Table } from '#shared/battle/model';
  import { messageOf } from '#shared/result';
  import { mapOn } from '#shared/scuffle/map/changes';
  import type { ScuffleMap } from '#shared/scuffle/model';
  import Gallery from '../../scenario/library/Gallery.svelte';
  import { MAP_FILES } from '../../scenario/map/map-file';
  import { ask } from '../../shell/client';
  import Dialog from '../../shell/Dialog.svelte';
  import { freshId } from '../scuffle-game';
  import { tableFromFile } from './table-from-file';

  let { onchoose, onclose }: { onchoose: (map: ScuffleMap) => void; onclose: () => void } = $props();

  const closing = new AbortController();
  let chooser: HTMLInputElement;
  let offers = $state.raw<ScenarioSummary[]>([]);
  let isReading = $state(false);
  let failure = $state<string | null>(null);

  const choose = (table: Table, name: string) => onchoose(mapOn(table, name.slice(0, 200), freshId()));

  async function take(file: File | undefined): Promise<void> {
    chooser.value = '';
    if (!file) return;
    [isReading, failure] = [true, null];
    await tableFromFile(file, closing.signal).then(
      (table) => closing.signal.aborted || choose(table, file.name.replace(/\.\w+$/, '')),
      (error: unknown) => (failure = `${file.name} cannot be used. ${messageOf(error)}`),
    );
    isReading = false;
  }

  void ask('scenario.list', {}).then((list) => {
    offers = list.offers.map((offer) => ({ ...offer, scene: { ...offer.scene, figures: [], exits: [], areas: [] } }));
  });

  $effect(() => () => closing.abort());
</script>

<Dialog
  label="Choose a map"
  title="Choose a map"
  subtitle="One with walls or a picture starts covered"
  closing="Cancel"
  {failure}
  {onclose}
>
  {#snippet actions()}
    <button class="button" disabled={isReading} onclick={() => chooser.click()}>
      <ImagePlus />{isReading ? 'Preparing the picture…' : 'A picture or a Universal VTT map…'}
    </button>
  {/snippet}
  <input type="file" accept={MAP_FILES} hidden bind:this={chooser} onchange={() => take(chooser.files?.[0])} />
  <div class="scrolls grow" inert={isReading}>
    <Gallery {offers} chosen={undefined} onchoose={({ scene, name }) => choose(scene.table, name)} />
  </div>
</Dialog>
