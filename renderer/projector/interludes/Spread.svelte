<!-- A picture beside some words, or above them on a tall screen. The words are as large as their room allows. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pictureSize, remPixels } from '../rem';

  interface Props {
    kicker: string;
    title: string;
    /** The most of the screen's longer side that the picture takes. */
    share: number;
    /** The picture's width over its height. */
    shape: number;
    /** Whatever the words are made from, so that they are fitted afresh when it changes. */
    content: unknown;
    testid: string;
    picture?: Snippet;
    children: Snippet;
  }

  let { kicker, title, share, shape, content, testid, picture, children }: Props = $props();

  const LARGEST_REM = 1.5;
  const SMALLEST_REM = 0.3;
  const HALVINGS = 7;

  const { width, height } = $derived(pictureSize());
  const isTall = $derived(height > width);
  const edge = $derived(Math.min(width, height) / 30);
  const pictureWidth = $derived(
    isTall ? Math.min(width - 2 * edge, share * height * shape) : Math.min(share * width, (height - 2 * edge) * shape),
  );
  const signature = $derived(JSON.stringify([title, content, width, height, pictureWidth, remPixels()]));

  function fit(room: HTMLElement): void {
    const fitsAt = (rem: number): boolean => {
      room.style.fontSize = `${rem}rem`;
      return room.scrollHeight <= room.clientHeight && room.scrollWidth <= room.clientWidth;
    };
    if (fitsAt(LARGEST_REM)) return;
    let [good, bad] = [SMALLEST_REM, LARGEST_REM];
    for (let halving = 0; halving < HALVINGS; halving++) {
      const middle = (good + bad) / 2;
      if (fitsAt(middle)) good = middle;
      else bad = middle;
    }
    fitsAt(good);
  }

  function keepFitted(room: HTMLElement): () => void {
    void signature;
    const refit = (): void => fit(room);
    refit();
    document.fonts.addEventListener('loadingdone', refit);
    return () => document.fonts.removeEventListener('loadingdone', refit);
  }
</script>

<section class={{ tall: isTall }} style:--edge-room="{edge}px" data-testid={testid}>
  {#if picture}
    <div class="picture" style:width="{pictureWidth}px" style:height="{pictureWidth / shape}px">
      {@render picture()}
    </div>
  {/if}
  <div class="room" data-fitted {@attach keepFitted}>
    <div class="words">
      <header>
        <p>{kicker}</p>
        <h1 dir="auto">{title}</h1>
      </header>
      {@render children()}
    </div>
  </div>
</section>

<style>
  section {
    display: flex;
    height: 100%;
    align-items: center;
    justify-content: center;
    gap: var(--edge-room);
    padding: var(--edge-room);
    background: radial-gradient(ellipse 80% 45% at 50% 115%, var(--toon-sky), transparent);
  }
  .tall {
    flex-direction: column;
  }
  .picture {
    position: relative;
    flex: none;
    container-type: size;
  }
  .room {
    display: flex;
    min-width: 0;
    max-width: 50rem;
    min-height: 0;
    flex: 1;
    align-self: stretch;
    overflow: hidden;
  }
  .tall .room {
    max-width: none;
  }
  .words {
    display: grid;
    width: 100%;
    height: fit-content;
    gap: 0.6em;
    margin: auto;
    grid-template-columns: minmax(0, 1fr);
    overflow-wrap: anywhere;
  }
  header {
    padding-bottom: 0.3em;
    border-bottom: 0.1em solid var(--gumption);
  }
  p {
    color: var(--gumption);
    font-size: min(1em, 1rem);
    font-weight: 800;
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }
  h1 {
    font: 1.75em / 1.15 var(--font-display);
  }
</style>
