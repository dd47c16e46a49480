<script lang="ts">
  import { isDrawn } from '#shared/scuffle/looks';
  import type { ScufflePublicView } from '#shared/scuffle/views';
  import { backdropUrl } from '../../ui/scuffle/backdrop';
  import Rays from '../../ui/scuffle/Rays.svelte';
  import { pictureRems } from '../rem';
  import BoardCentre from './BoardCentre.svelte';
  import Centre from './Centre.svelte';
  import Ending from './Ending.svelte';
  import Goals from './Goals.svelte';
  import HeroLine from './HeroLine.svelte';
  import Offer from './Offer.svelte';
  import Opponents from './Opponents.svelte';
  import SceneCentre from './SceneCentre.svelte';
  import Tags from './Tags.svelte';
  import Threats from './Threats.svelte';
  import TopBar from './TopBar.svelte';
  import './toon.css';

  let { view }: { view: ScufflePublicView } = $props();

  const { width, height } = $derived(pictureRems());
  const threats = $derived(view.ending ? [] : view.threats);
  const opposed = $derived(view.opponents.length + view.goals.length + threats.length > 0);
  const clocks = $derived(view.goals.length + threats.length > 0);
</script>

<div class={['scuffle', { opposed, upright: height > width }]}>
  <div class="sky">
    <Rays />
    {#if view.backdrop !== null && (!view.markers || view.ending)}
      <div
        class={['backdrop', { drawn: isDrawn(view.backdrop) }]}
        style:--picture="url({JSON.stringify(backdropUrl(view.backdrop))})"
      ></div>
    {/if}
  </div>
  <div class="top"><TopBar {view} /></div>
  <div class="main">
    <div class="centre">
      {#if view.ending}
        <Ending {...view.ending} />
      {:else if view.attempt?.offer}
        <Offer attempt={view.attempt} offer={view.attempt.offer} />
      {:else if view.markers}
        <BoardCentre {view} markers={view.markers} />
      {:else if view.scene}
        <SceneCentre {view} scene={view.scene} />
      {:else}
        <Centre {view} />
      {/if}
    </div>
    {#if view.tags.length > 0 && !view.ending}<Tags tags={view.tags} />{/if}
  </div>
  {#if opposed}
    <!-- Text is fitted once, so it is set afresh when opponents and threats begin to share the width. -->
    {#key height > width && view.opponents.length > 0 && clocks}
      <div class={['against', { alone: view.opponents.length === 0 }]}>
        {#if view.opponents.length > 0}<Opponents opponents={view.opponents} />{/if}
        {#if clocks}
          <div class="threats">
            {#if view.goals.length > 0}<Goals goals={view.goals} roomy={view.opponents.length === 0} />{/if}
            {#if threats.length > 0}<Threats {threats} inScene={view.scene !== null} />{/if}
          </div>
        {/if}
      </div>
    {/key}
  {/if}
  <div class="crew"><HeroLine {view} /></div>
</div>

<style>
  .scuffle {
    position: relative;
    display: grid;
    grid-template: 'top' auto 'main' minmax(0, 1fr) 'crew' auto / minmax(0, 1fr);
    gap: 0.6rem 1rem;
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
  /* Each is a layer of its own. Otherwise all are painted again when something pops up in the centre. */
  .sky,
  .top,
  .against,
  .crew {
    will-change: transform;
  }
  /* A picture that is missing leaves the rays showing. */
  .backdrop {
    background: var(--picture) center / cover;
  }
  /* The built-in backdrops use the same colours as the cast, so they are dimmed. */
  .drawn {
    background-image: linear-gradient(#10132a30 0 0), var(--picture);
  }
  .opposed:not(.upright) {
    grid-template: 'top against' auto 'main against' minmax(0, 1fr) 'crew crew' auto / minmax(0, 1fr) max(17rem, 28%);
  }
  .opposed.upright {
    grid-template: 'top' auto 'against' auto 'main' minmax(0, 1fr) 'crew' auto / minmax(0, 1fr);
  }
  .top {
    grid-area: top;
  }
  .crew {
    grid-area: crew;
    margin-top: 0.2rem;
  }
  .main,
  .against {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    min-width: 0;
  }
  .main {
    grid-area: main;
  }
  .against {
    grid-area: against;
    justify-content: end;
  }
  .threats {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }
  .upright .against {
    flex-direction: row;
  }
  .upright .against:not(.alone) {
    height: 15rem;
  }
  .upright .threats {
    flex: 0.8;
    align-self: end;
    min-width: 0;
  }
  .upright .alone .threats {
    flex: 1;
  }
  .centre {
    flex: 1;
    container-type: size;
  }
</style>
