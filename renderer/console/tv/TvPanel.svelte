<script lang="ts">
  import PenLine from '@lucide/svelte/icons/pen-line';
  import X from '@lucide/svelte/icons/x';
  import { innerWidth } from 'svelte/reactivity/window';
  import { ask } from '../shell/client';
  import Popover from '../shell/Popover.svelte';
  import DisplayTab from './DisplayTab.svelte';
  import PhotoButtons from './PhotoButtons.svelte';
  import PictureTab from './PictureTab.svelte';
  import Preview from './Preview.svelte';
  import ShowTab from './ShowTab.svelte';
  import TrueScaleTab from './true-scale/TrueScaleTab.svelte';
  import { tv, type Tab } from './tv.svelte';

  const TABS: Tab[] = ['Show', 'Display', 'Picture', 'True scale'];
  /** Under the top bar and the banner. */
  const TOP = 84;

  const close = () => (tv.panel = null);
</script>

<Popover at={{ x: innerWidth.current ?? 0, y: TOP, side: 'left' }} label="TV options" onclose={close}>
  <div class="row-of">
    <div class="segments grow">
      {#each TABS as tab (tab)}
        <button class="button" aria-pressed={tv.panel === tab} onclick={() => (tv.panel = tab)}>{tab}</button>
      {/each}
    </div>
    <button class="button quiet square" aria-label="Close" onclick={close}><X /></button>
  </div>
  {#if tv.isOpen}<Preview opens={false} />{/if}
  {#if tv.state && tv.panel === 'Show'}
    {#if tv.isOpen}
      <button class="button" onclick={() => ([tv.panel, tv.pointing] = [null, true])}>
        <PenLine />Point, ping and sketch on it
      </button>
    {/if}
    <PhotoButtons take={() => ask('photo.of-tv', {})} />
    <ShowTab interlude={tv.state.interlude} slide={tv.state.slide} />
  {:else if tv.state && tv.panel === 'Display'}
    <DisplayTab displays={tv.state.displays} />
  {:else if tv.state && tv.panel === 'Picture'}
    <PictureTab preferences={tv.state.preferences} flat={tv.state.flat} />
  {:else if tv.panel === 'True scale'}
    <TrueScaleTab flat={tv.state?.flat ?? null} />
  {/if}
</Popover>
