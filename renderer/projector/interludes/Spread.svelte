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
    picture?: Snippet<[badge: number]>;
    children: Snippet;
    /** The last of the words. On a squarish screen they run under the picture too. */
    foot?: Snippet;
  }

  let { kicker, title, share, shape, content, testid, picture, children, foot }: Props = $props();

  /** In rems. */
  const LARGEST = 1.5;
  const SMALLEST = 0.3;
  const HALVINGS = 7;
  const WIDE = 1.55;

  const { width, height } = $derived(pictureSize());
  const isTall = $derived(height > width);
  const unit = $derived(remPixels());
  const pictureWidth = $derived(
    isTall ? Math.min(width - 2 * unit, share * height * shape) : Math.min(share * width, (height - 2 * unit) * shape),
  );
  const signature = $derived(JSON.stringify([title, content, width, height, pictureWidth, unit]));

  function fit(room: HTMLElement): void {
    const fitsAt = (size: number): boolean => {
      room.style.fontSize = `${size}rem`;
      return room.scrollHeight <= room.clientHeight && room.scrollWidth <= room.clientWidth;
    };
    if (fitsAt(LARGEST)) return;
    let [good, bad] = [SMALLEST, LARGEST];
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

<section data-testid={testid} data-fitted {@attach keepFitted}>
  <div class={['page', !picture || isTall ? 'column' : width < WIDE * height ? 'squarish' : 'wide']}>
    {#if picture}
      <div class="picture" style:width="{pictureWidth}px" style:height="{pictureWidth / shape}px">
        {@render picture(Math.max(0.9 * unit, pictureWidth / 24))}
      </div>
    {/if}
    <div class="words">
      <header>
        <p>{kicker}</p>
        <h1 dir="auto">{title}</h1>
      </header>
      {@render children()}
    </div>
    <div class="foot">{@render foot?.()}</div>
  </div>
</section>

<style>
  section {
    display: flex;
    height: 100%;
    background: radial-gradient(ellipse 80% 45% at 50% 115%, var(--toon-sky), transparent);
    overflow: hidden;
  }
  .page {
    display: grid;
    width: 100%;
    justify-content: center;
    column-gap: 1rem;
    padding: 1rem;
    margin: auto;
    grid-template-columns: auto minmax(0, 50rem);
    overflow-wrap: anywhere;
  }
  .wide {
    grid-template-areas: 'picture words' 'picture foot';
  }
  .squarish {
    grid-template-areas: 'picture words' 'foot foot';
  }
  .column {
    grid-template: 'picture' 'words' 'foot' / minmax(0, 50rem);
  }
  .picture {
    position: relative;
    container-type: size;
    grid-area: picture;
    place-self: center;
  }
  .column .picture {
    margin-bottom: 1rem;
  }
  .words,
  .foot {
    display: grid;
    gap: 0.6em;
    grid-template-columns: minmax(0, 1fr);
  }
  .words {
    align-self: end;
    grid-area: words;
  }
  .squarish .words {
    align-self: center;
  }
  .foot {
    align-self: start;
    padding-top: 0.6em;
    grid-area: foot;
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
