<script lang="ts">
  import { enemyOf } from '#shared/battle/terms';
  import type { CurtainView } from '#shared/projector';
  import SideEmblem from '../../ui/SideEmblem.svelte';
  import FittedText from '../FittedText.svelte';

  let { view }: { view: CurtainView } = $props();

  const { name, emblem } = $derived(view.factions[view.side]);
</script>

<section style:--cloth="color-mix(in srgb, var(--{view.side}-fill) 42%, #000)" data-testid="tv-curtain">
  {#if emblem}<SideEmblem {emblem} size="6rem" />{/if}
  <p>{view.stage}</p>
  <h1>
    <FittedText
      text="{name} to the screen"
      fits={[
        [4.5, 1],
        [3.25, 2],
      ]}
    />
  </h1>
  <p>{view.factions[enemyOf(view.side)].name}, no peeking.</p>
</section>

<style>
  section {
    display: flex;
    height: 100%;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.75rem;
    padding: 0 4rem;
    background:
      radial-gradient(ellipse 70% 75% at 50% 48%, #0000, #000c),
      repeating-linear-gradient(90deg, #0007 0, #0000 1.6rem, #fff1 2.3rem, #0007 4rem), var(--cloth);
    text-align: center;
  }
  h1 {
    width: 100%;
    font: 1rem / 1.2 var(--font-display);
  }
  p {
    font-size: 1.75rem;
    font-weight: 600;
  }
</style>
