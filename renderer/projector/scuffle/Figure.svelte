<script lang="ts">
  import type { Portrait as Likeness } from '#shared/scuffle/model';
  import { Measured } from '../../ui/measured.svelte';
  import Portrait from '../../ui/scuffle/Portrait.svelte';
  import FittedText from '../FittedText.svelte';

  interface Props {
    name: string;
    portrait: Likeness;
    large: boolean;
    /** The colour of the plate. */
    fill?: string;
  }

  let { name, portrait, large, fill }: Props = $props();

  const LARGE: [number, number][] = [
    [1.7, 1],
    [1.3, 1],
    [1.1, 2],
    [0.875, 3],
  ];
  const SMALL: [number, number][] = [
    [1, 1],
    [0.875, 2],
    [0.75, 3],
  ];

  const measured = new Measured();
  const { width } = $derived(measured);
</script>

<!-- One who is in a scene, standing behind a plate with their name. It fills the width that it is given. -->
<figure data-name={name} {@attach measured.watch}>
  <div class={portrait.kind}><Portrait {portrait} /></div>
  <figcaption class="toon-card" style:--fill={fill} dir="auto">
    <FittedText text={name} fits={large ? LARGE : SMALL} room={width} />
  </figcaption>
</figure>

<style>
  div {
    width: 88%;
    margin: auto;
  }
  .picture {
    overflow: hidden;
    border: 0.16rem solid var(--ink);
    border-bottom: 0;
    border-radius: 0.65rem 0.65rem 0 0;
  }
  figcaption {
    margin-top: -0.25rem;
    padding: 0.15rem 0.3rem;
    line-height: 1.1;
    rotate: -1.5deg;
    text-align: center;
  }
</style>
