<script lang="ts">
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { isInk } from '#shared/overlay';
  import InkLayer from '../../ui/InkLayer.svelte';
  import { remPixels } from '../rem';
  import { showing } from '../showing.svelte';

  const ink = $derived(showing.overlay.filter(isInk).filter(({ on }) => on === 'screen'));
  const [width, height] = $derived([innerWidth.current ?? 0, innerHeight.current ?? 0]);
</script>

<!-- Over the whole window, margin and all, as the console's preview is. -->
<InkLayer {ink} toPixel={([x, y]) => [x * width, y * height]} size={0.24 * remPixels()} />
