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
  <button
    class="row-of"
    aria-label={dressing ? null : 'Portrait'}
    title={dressing ? null : 'Change the portrait'}
    onclick={() => (dressing = !dressing)}
  >
    <Avatar {portrait} />
    {#if dressing}<span class="button"><ArrowLeft />Back to the figures</span>{:else}<span class="badge">
        <Palette />
      </span>{/if}
  </button>
  {#if !dressing}<div class="grow">{@render children()}</div>{/if}
</header>

<style>
  header {
    --avatar: 3.8em;
  }
  .dressing {
    --avatar: 7em;
  }
  button {
    position: relative;
    flex: none;
    border-radius: var(--radius-control);
  }
  .dressing button {
    flex: 1;
    align-items: start;
    justify-content: space-between;
  }
  .badge {
    position: absolute;
    right: -6px;
    bottom: -4px;
    padding: 3px;
    border: 1px solid var(--edge);
    border-radius: 50%;
    background: var(--raised);
  }
  button:hover .badge {
    border-color: var(--go);
    color: var(--go);
  }
</style>
