<script lang="ts">
  import FittedText from '../FittedText.svelte';

  let { title, text }: { title: string; text: string } = $props();

  /** The height left for the text, in rems, at the largest text size. */
  const ROOM = 19;
  const LINE = 1.3;
  /** More lines than this are run together, or the last would be cut off. */
  const MOST_LINES = 6;
  const FITS = [2, 1.7, 1.4, 1.2, 1, 0.875].map((rem): [number, number] => [rem, Math.floor(ROOM / rem / LINE)]);
</script>

<section data-testid="tv-briefing">
  <p class="kind">Briefing</p>
  <h1 dir="auto">
    <FittedText
      text={title}
      fits={[
        [3.25, 1],
        [2.25, 1],
        [1.5, 2],
      ]}
    />
  </h1>
  <p class={{ lined: text.split('\n').length <= MOST_LINES }} dir="auto"><FittedText {text} fits={FITS} /></p>
</section>

<style>
  section {
    display: grid;
    height: 100%;
    align-content: center;
    justify-content: center;
    gap: 0.4rem;
    background: radial-gradient(ellipse 80% 60% at 50% 110%, var(--toon-sky), transparent);
    grid-template-columns: minmax(0, 47rem);
  }
  .kind {
    color: var(--gumption);
    font-weight: 800;
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }
  h1 {
    padding-bottom: 0.6rem;
    border-bottom: 0.15rem solid var(--gumption);
    margin-bottom: 0.6rem;
    font: 1rem / 1.2 var(--font-display);
  }
  .lined {
    white-space: pre-line;
  }
</style>
