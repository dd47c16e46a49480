<script lang="ts">
  import type { BoardPointer } from '../../board/marks';
  import InkLayer from '../../ui/InkLayer.svelte';
  import { Measured } from '../../ui/measured.svelte';
  import Dialog from '../shell/Dialog.svelte';
  import { keyLabel } from '../shell/keyboard';
  import { tvPointer } from './tv-pointer.svelte';
  import Photograph from './Photograph.svelte';
  import { tv } from './tv.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const measured = new Measured();
  const { width, height } = $derived(measured);
  const ink = $derived(tvPointer.ink.filter(({ on }) => on === 'screen'));

  const following = (type: BoardPointer['type']) => (event: PointerEvent & { currentTarget: HTMLElement }) => {
    if (type === 'down') event.currentTarget.setPointerCapture(event.pointerId);
    tvPointer.follow('screen', { type, at: [event.offsetX / width, event.offsetY / height], scale: width });
  };

  const keys = { i: () => onclose(), delete: () => tvPointer.wipe() };

  // What is drawn over the screen would be in the way of whatever comes next.
  $effect(() => () => {
    tvPointer.lift();
    tvPointer.wipe('screen');
  });
</script>

<Dialog label="Point at the TV" width="min(60em, 135vh)" height="fit-content" light {keys} {onclose}>
  <div class="row-of">
    <p class="grow">The players see where you point. Click to ping, and drag to sketch.</p>
    <button class="button" disabled={!tvPointer.hasSketches} onclick={() => tvPointer.wipe()}>
      Wipe<kbd>{keyLabel('Del')}</kbd>
    </button>
    <button class="button" onclick={onclose}>Done<kbd>Esc</kbd></button>
  </div>
  <div
    class="pad"
    role="presentation"
    data-testid="pointing"
    {@attach measured.watch}
    onpointerdown={following('down')}
    onpointermove={following('move')}
    onpointerup={following('up')}
    onpointerleave={() => tvPointer.lift()}
  >
    {#if tv.preview}<Photograph jpeg={tv.preview} />{/if}
    <InkLayer {ink} toPixel={([x, y]) => [x * width, y * height]} size={3} />
  </div>
</Dialog>

<style>
  .pad {
    position: relative;
    cursor: crosshair;
  }
</style>
