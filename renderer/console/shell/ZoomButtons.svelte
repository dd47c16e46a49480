<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import IconButtons from './IconButtons.svelte';
  import { keyMap, onKey } from './keys.svelte';

  let {
    worded = false,
    onzoom,
    onfit,
  }: { worded?: boolean; onzoom: (factor: number) => void; onfit: () => void } = $props();

  const STEP = 1.4;
  const zoomIn = () => onzoom(STEP);
  const zoomOut = () => onzoom(1 / STEP);
  const fit = () => onfit();
  const actions = [
    { label: 'Zoom in', word: 'In', key: '+', Icon: ZoomIn, act: zoomIn, repeats: true },
    { label: 'Zoom out', word: 'Out', key: '−', Icon: ZoomOut, act: zoomOut, repeats: true },
    { label: 'Fit the table', word: 'Fit', key: 'Home', Icon: Maximize, act: fit },
  ];

  onKey(
    'game',
    keyMap(() => ({ '+': zoomIn, '=': zoomIn, '-': zoomOut, home: fit })),
  );
</script>

<IconButtons actions={worded ? actions : actions.map((action) => ({ ...action, word: '' }))} />
