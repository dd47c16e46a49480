<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Palette from '@lucide/svelte/icons/palette';
  import type { Snippet } from 'svelte';
  import type { Portrait } from '#shared/scuffle/model';
  import Avatar from '../Avatar.svelte';

  interface Props {
    portrait: Portrait;
    /** The editor is showing the looks in place of the figures. */
    dressing: boolean;
    children: Snippet;
  }

  let { portrait, dressing = $bindable(), children }: Props = $props();
</script>

<header class={['row-of', { dressing }]}>
  <Avatar {portrait} />
  <div class="grow">{@render children()}</div>
  <button class="button" onclick={() => (dressing = !dressing)}>
    {#if dressing}<ArrowLeft />Figures{:else}<Palette />Portrait{/if}
  </button>
</header>

<style>
  header {
    --avatar: 3.8em;
  }
  .dressing {
    --avatar: 7em;
  }
  /* It stays under the pointer as the portrait grows. */
  button {
    align-self: start;
  }
</style>
