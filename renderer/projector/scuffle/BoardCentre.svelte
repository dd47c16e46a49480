<script lang="ts">
  import type { Marker, ScufflePublicView } from '#shared/scuffle/views';
  import { markerScene } from '../../board/markers/scene';
  import type { Mark } from '../../board/marks';
  import { Measured } from '../../ui/measured.svelte';
  import FittedText from '../FittedText.svelte';
  import FramedBoard from '../FramedBoard.svelte';
  import { headlineOf } from './headline';
  import TurnStrip from './TurnStrip.svelte';

  let { view, markers }: { view: ScufflePublicView; markers: readonly Marker[] } = $props();

  /** In a place that is wider than this for its height, the board is larger with the strips beside it than beneath. */
  const WIDE = 2.1;

  const measured = new Measured();
  const { width, height } = $derived(measured);

  const upright = $derived(width > WIDE * height);
  const scene = $derived(markerScene(markers, view));
  const marks: Mark[] = $derived(view.attempt ? [{ kind: 'ring', figure: view.attempt.hero, tone: 'go' }] : []);
</script>

<div class={['centre', { upright }]} {@attach measured.watch}>
  <div class="board"><FramedBoard {scene} {marks} /></div>
  <!-- Text is fitted once, so it is set afresh when its place changes shape. -->
  {#key `${upright} ${view.previous === null}`}
    <div class="strips">
      {#if view.attempt}
        <TurnStrip turn={view.attempt} testid="tv-attempt" {upright} loud={!view.previous} />
      {:else}
        {const { text, note, fill } = $derived(headlineOf(view))}
        <div class="headline toon-card" style:--fill={fill ?? 'var(--gumption)'}>
          <h1 dir="auto">
            <FittedText
              {text}
              fits={[
                [1.9, 1],
                [1.5, 2],
              ]}
            />
          </h1>
          {#if note}<p>{note}</p>{/if}
        </div>
      {/if}
      {#if view.previous}<TurnStrip turn={view.previous} testid="tv-previous" {upright} />{/if}
    </div>
  {/key}
</div>

<style>
  .centre {
    display: grid;
    grid-template: minmax(0, 1fr) 6.6rem / minmax(0, 1fr);
    gap: 0.2rem;
    height: 100%;
  }
  .upright {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 14.5rem;
  }
  .strips {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    justify-content: center;
  }
  .headline {
    padding: 0.05rem 0.5rem;
    text-align: center;
  }
</style>
