<script lang="ts">
  import type { ScufflePublicView } from '#shared/scuffle/views';
  import { backdropUrl } from '../../ui/scuffle/backdrop';
  import Rays from '../../ui/scuffle/Rays.svelte';
  import BoardCentre from './BoardCentre.svelte';
  import Centre from './Centre.svelte';
  import Ending from './Ending.svelte';
  import HeroLine from './HeroLine.svelte';
  import Offer from './Offer.svelte';
  import Opponents from './Opponents.svelte';
  import Tags from './Tags.svelte';
  import Threats from './Threats.svelte';
  import TopBar from './TopBar.svelte';
  import './toon.css';

  let { view }: { view: ScufflePublicView } = $props();

  const threats = $derived(view.ending ? [] : view.threats);
  const opposed = $derived(view.opponents.length + threats.length > 0);
</script>

<div class="scuffle">
  <div class="sky">
    <Rays />
    {#if view.backdrop !== null && !view.markers}
      <div class="backdrop" style:--picture="url({JSON.stringify(backdropUrl(view.backdrop))})"></div>
    {/if}
  </div>
  <div class="upper">
    <div class="main">
      <TopBar {view} />
      <div class="centre">
        {#if view.ending}
          <Ending {...view.ending} />
        {:else if view.attempt?.offer}
          <Offer attempt={view.attempt} offer={view.attempt.offer} />
        {:else if view.markers}
          <BoardCentre {view} markers={view.markers} />
        {:else}
          <Centre {view} />
        {/if}
      </div>
      {#if view.tags.length > 0 && !view.ending}<Tags tags={view.tags} />{/if}
    </div>
    {#if opposed}
      <div class="against">
        <Opponents opponents={view.opponents} />
        {#if threats.length > 0}<Threats {threats} />{/if}
      </div>
    {/if}
  </div>
  <HeroLine {view} />
</div>

<style>
  .scuffle {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.8rem;
    height: 100%;
    padding: 0.85rem 1.1rem 0.95rem 0.9rem;
    contain: strict;
    font-family: var(--font-display);
    line-height: 1.15;
  }
  .sky,
  .backdrop {
    position: absolute;
    inset: 0;
  }
  .sky {
    z-index: -1;
  }
  /* A picture that is missing leaves the rays showing. */
  .backdrop {
    background: var(--picture) center / cover;
  }
  .upper {
    display: flex;
    gap: 1rem;
  }
  .main,
  .against {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    min-width: 0;
  }
  .main {
    flex: 1;
  }
  .against {
    width: 17rem;
  }
  .centre {
    flex: 1;
    container-type: size;
  }
</style>
