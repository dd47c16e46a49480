<script lang="ts">
  import type { ScufflePublicView } from '#shared/scuffle/views';
  import Announcement from './Announcement.svelte';
  import Attempt from './Attempt.svelte';
  import { headlineOf } from './headline';
  import TurnStrip from './TurnStrip.svelte';

  let { view }: { view: ScufflePublicView } = $props();
</script>

<div class="centre">
  {#if view.attempt}
    <div class="headline" data-testid="tv-attempt"><Attempt attempt={view.attempt} /></div>
  {:else}
    <div class="headline"><Announcement {...headlineOf(view)} /></div>
  {/if}
  {#if view.previous}<TurnStrip turn={view.previous} testid="tv-previous" />{/if}
</div>

<style>
  .centre {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    max-width: 46rem;
    height: 100%;
    margin: auto;
  }
  .headline {
    display: flex;
    flex: 1;
    gap: 0.5rem;
    align-items: center;
    justify-content: center;
    container-type: size;
  }
</style>
