<script lang="ts">
  import { Measured } from '../../ui/measured.svelte';
  import FittedText from '../FittedText.svelte';
  import { remPixels } from '../rem';
  import Burst from './Burst.svelte';

  let { text, note = '', fill }: { text: string; note?: string; fill?: string } = $props();

  /** The height in rems from which a burst holds two lines of the largest words. */
  const ROOMY = 14.5;
  const TALL: [number, number][] = [
    [3.6, 1],
    [3.2, 2],
    [2.5, 2],
    [2, 3],
    [1.5, 4],
  ];
  const LOW: [number, number][] = [
    [3.4, 1],
    [3, 1],
    [2.4, 1],
    [1.7, 2],
    [1.3, 3],
  ];

  const measured = new Measured();
  const { height } = $derived(measured);
</script>

<div {@attach measured.watch}>
  {#key text}
    <Burst {fill}>
      <h1 class="toon-shout" dir="auto"><FittedText {text} fits={height >= ROOMY * remPixels() ? TALL : LOW} /></h1>
      {#if note}<p>{note}</p>{/if}
    </Burst>
  {/key}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 100%;
    height: 100%;
  }
  /* Room for the outline, which the fitted text would clip. */
  h1 > :global(span) {
    padding: 0 0.15em;
    line-height: 1.2;
  }
  p {
    font-size: 1.4rem;
  }
</style>
